import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeReplay, encodeReplay } from "../../../shared/replay/file.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { recordMatch } from "../../support/replays.ts";

const { replay } = await recordMatch("maze", ["greedy", "planner"], { options: { rounds: 30 } });
const good = encodeReplay(replay);

test("verify accepts a true replay", async () => {
  const cwd = scratch({ "a.ringside": good });
  const { code, stdout } = await ringside(["replay", "verify", "a.ringside", "--json"], { cwd });
  expect([code, JSON.parse(stdout)]).toEqual([0, replay.result]);
});

test("verify names the round of a changed action, though the checksum is broken too", async () => {
  const changed = structuredClone(replay);
  changed.journal[17].actions[0] = "SLEEP";
  const lines = (bytes) => gunzipSync(bytes).toString().trimEnd().split("\n");
  const text = `${[...lines(encodeReplay(changed)).slice(0, -1), lines(good).at(-1)].join("\n")}\n`;
  const cwd = scratch({ "a.ringside": gzipSync(text) });
  const { code, stderr } = await ringside(["replay", "verify", "a.ringside"], { cwd });
  expect(code).toBe(2);
  expect(stderr).toMatch(/^ringside: a\.ringside: The replay does not verify: round 17 differs .*\n$/);
});

test.each([
  [["export", "cut.ringside"], "cut.ringside: The replay is cut short"],
  [["export", "a.ringside", "--out", "a.ringside"], "would overwrite"],
  [["debug", "a.ringside", "--seat", "2", "--round", "0", "greedy"], "the seats are 0 (bot 0), 1 (bot 1)"],
  [["debug", "a.ringside", "--seat", "0", "--round", "30", "greedy"], "rounds 0 to 29"],
  [["debug", "a.ringside", "--seat", "0", "--round", "3", "node -e 0"], "round 0: its process exited"],
])("replay %j is refused in one line", async (args, cause) => {
  const cwd = scratch({ "a.ringside": good, "cut.ringside": good.subarray(0, 200) });
  const { code, stderr } = await ringside(["replay", ...args], { cwd });
  expect([code, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});

const RECORDER = `
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(process.argv[2], line + "\\n");
  const { type, id, round } = JSON.parse(line);
  if (type === "turn") console.log(JSON.stringify({ id, action: round === 2 ? "FLY" : "DOWN", debug: "at " + round }));
}`;

test("debug sends a bot exactly what its seat was sent", async () => {
  const cwd = scratch({ "bot.mjs": RECORDER });
  const bots = ["--bot", "greedy", "--bot", "node bot.mjs match.log"];
  const clock = ["--deadline", "60000", "--bank", "700"];
  await ringside(["match", "maze", ...bots, ...clock, "--rounds", "8", "--replay", "a.ringside"], { cwd });
  const turn = ["--seat", "1", "--round", "5", "--json"];
  const { stdout } = await ringside(["replay", "debug", "a.ringside", ...turn, "node bot.mjs debug.log"], { cwd });

  const heard = (name) => readFileSync(join(cwd, name), "utf8").trimEnd().split("\n").map(JSON.parse);
  const [start, ...rest] = heard("match.log");
  expect(rest.slice(0, 7).map(({ type }) => type)).toEqual(["turn", "turn", "turn", "fault", "turn", "turn", "turn"]);
  expect(heard("debug.log")).toEqual([{ ...start, match: "replay" }, ...rest.slice(0, 7)]);
  expect(JSON.parse(stdout)).toMatchObject({ action: "DOWN", firstDifference: null, debug: { text: "at 5" } });
  expect(decodeReplay(readFileSync(join(cwd, "a.ringside"))).journal[2].receipts[1].status).toBe("invalid");
});

test("debug waits past the deadline, and names the first round in which the bot differs", async () => {
  const hasty = { ...replay, spec: { ...replay.spec, clock: { ...replay.spec.clock, deadlineMs: 1, startupMs: 0 } } };
  const recorded = JSON.stringify(replay.journal.map(({ actions }) => actions[0]));
  const cwd = scratch({
    "a.ringside": encodeReplay(hasty),
    "bot.mjs": `export default { async act(_, { round }) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      return round === 4 ? "SLEEP" : ${recorded}[round];
    } };`,
  });
  const { stdout } = await ringside(["replay", "debug", "a.ringside", "--seat", "0", "--round", "6", "bot.mjs"], {
    cwd,
  });
  expect(stdout).toContain(`now:      "${replay.journal[6].actions[0]}"`);
  expect(stdout).toContain("first differed from the recording in round 4");
});
