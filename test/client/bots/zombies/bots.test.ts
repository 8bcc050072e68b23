import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import bots from "../../../../client/bots/zombies/index.ts";
import game from "../../../../shared/games/zombies/index.ts";
import { withFrozenViews } from "../../../support/invariants.ts";
import { play } from "../../../support/play.ts";
import { mapsIn, NO_OFFICIAL, OFFICIAL } from "../../../support/zombies-recordings.ts";

const invalidIn = ({ result }) => result.players.map(({ faults }) => faults.invalid);

test.each(Object.keys(bots))("%s leaves its views alone, and plays a seed the same way each time", async (name) => {
  const match = { map: { name: "skirmish" }, options: { rounds: 100 }, keepJournal: false };
  const first = await play(game, [withFrozenViews(bots[name]), bots.direwolf], match);
  const second = await play(game, [bots[name], bots.direwolf], match);
  expect(first.result).toEqual(second.result);
  expect(invalidIn(first)).toEqual([0, 0]);
});

// The benchmark plays every official map from both sides. These are a small sample.
describe.each([
  ["direwolf", "random"],
  ["warden", "direwolf"],
])("%s beats %s, with no invalid order", (strong, weak) => {
  async function expectWin(map, seat) {
    const played = await play(game, seat === 0 ? [bots[strong], bots[weak]] : [bots[weak], bots[strong]], {
      map,
      keepJournal: false,
    });
    expect([played.result.winner, ...invalidIn(played)]).toEqual([seat, 0, 0]);
  }

  test.each([
    ["skirmish", 0],
    ["labyrinth", 1],
  ])("on %s", (name, seat) => expectWin({ name }, seat));

  test("on some official maps", async ({ skip }) => {
    skip(!OFFICIAL, NO_OFFICIAL);
    const sample = mapsIn(OFFICIAL).filter(({ name }) => ["zigzag", "checkers"].includes(name));
    expect(sample).toHaveLength(2);
    for (const [nth, { name, file }] of sample.entries())
      await expectWin({ name, text: readFileSync(file, "utf8") }, nth % 2);
  });
});

test("in Armageddon, the stronger bot survives longer", async () => {
  const scoreOf = async (name) => {
    const played = await play(game, [bots[name]], { seed: "3", options: { rounds: 900 }, keepJournal: false });
    expect(invalidIn(played)).toEqual([0]);
    return played.result.players[0].score;
  };
  const [random, direwolf, warden] = await Promise.all(["random", "direwolf", "warden"].map(scoreOf));
  expect(random).toBeLessThan(direwolf);
  expect(direwolf).toBeLessThan(warden);
});
