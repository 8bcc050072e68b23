import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPack } from "../../../server/games/catalog.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { framesOfReplay, recordMatch } from "../../support/replays.ts";

const { game, replay, frames } = await recordMatch("maze", ["greedy", "greedy"], { options: { rounds: 30 } });

test("there is a frame before each round, and one after the last", () => {
  expect(frames.map(({ round }) => round)).toEqual([...Array(31).keys()]);
  expect(frames[0].receipts).toEqual([]);
  expect(frames[30].standings.map(({ score }) => score)).toEqual(replay.result.players.map(({ score }) => score));
});

test.each([
  ["an action changed", ({ journal }) => journal[12].actions.splice(1, 1, "SLEEP"), "round 12 differs"],
  ["an illegal action", ({ journal }) => journal[3].actions.splice(0, 1, "FLY"), /round 3 differs .*"FLY"/],
  ["another seed", ({ spec }) => Object.assign(spec, { seed: "2" }), "round 0 differs"],
  ["its last round gone", ({ journal }) => journal.pop(), /round 29 differs .*goes on/],
  ["a round too many", ({ journal }) => journal.push({ ...journal[29], round: 30 }), /round 30 .*already over/],
  ["a score changed", ({ result }) => result.players[0].score++, "another result"],
  ["other rules", ({ spec }) => spec.rulesVersion++, "version 2 of the rules of maze"],
  ["options past the limit", ({ spec }) => Object.assign(spec.options, { width: 1e6 }), "options.width"],
])("a replay with %s does not play", (_, edit, cause) => {
  const edited = structuredClone(replay);
  edit(edited);
  expect(() => framesOfReplay(game, edited)).toThrow(cause);
});

// These files were written by the first release. They are never written again.
const FIXTURES = new URL("../../fixtures/replays/", import.meta.url);

test.each(readdirSync(FIXTURES))("the kept replay %s still plays to its result", async (name) => {
  const kept = decodeReplay(readFileSync(new URL(name, FIXTURES)));
  const last = framesOfReplay((await loadPack(kept.spec.game)).game, kept).at(-1);
  expect(last.round).toBe(kept.result.rounds);
});
