import { expect, test } from "vitest";
import { loadPack } from "../../../server/games/catalog.ts";
import { examine } from "../../../server/grading/examiner.ts";
import { markOf, verdictOf } from "../../../shared/grading/marks.ts";
import { planGrading } from "../../../shared/grading/plan.ts";

const pack = await loadPack("maze");
const plan = planGrading(pack.game, {
  seed: "1",
  benchmarks: ["random"],
  matches: 2,
  maps: [],
  options: { rounds: 9 },
});

test("a match that ends its process is unplayed, and the next goes on in another", async () => {
  const saved = [];
  const save = (match) => void saved.push(match);
  const bots = [
    { kind: "program", launch: { command: process.execPath, args: ["-e", "process.kill(process.ppid, 9)"] } },
    { kind: "house", name: "greedy" },
  ];
  const sittings = bots.map((bot, number) => ({ benchmark: 0, number, name: "ada", bot, save })).values();
  await examine({ pack, plan, benchmarks: [{ kind: "house", name: "random" }], sittings, atOnce: 1 });
  const mark = markOf({ name: "ada", status: "ok" }, plan.benchmarks, saved);
  expect(verdictOf(mark)).toBe("incomplete");
  expect(mark.note).toBe("1 match could not be played: A process ended in the middle of a match (SIGKILL).");
  expect(saved.map(({ outcome }) => outcome === "unplayed")).toEqual([true, false]);
});
