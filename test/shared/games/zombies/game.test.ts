import { join } from "node:path";
import { describe, expect, test } from "vitest";
import game from "../../../../shared/games/zombies/index.ts";
import { openStream } from "../../../../shared/games/zombies/rules/streams.ts";
import { specify } from "../../../../shared/match/spec.ts";
import { rounds } from "../../../support/invariants.ts";
import { readRecording, SAMPLES, startRecording } from "../../../support/zombies-recordings.ts";
import { attack, drawnMatch } from "./drawing.ts";

test("one seat plays Armageddon and two play each other, and a map for the other number is refused", () => {
  const start = (seats) => game.start({ seed: "1", seats, options: game.options.parse({ rounds: 9 }) });
  expect([1, 2].map((seats) => game.setup(start(seats), 0))).toMatchObject([
    { armageddon: true, rounds: 9 },
    { armageddon: false, rounds: 9 },
  ]);
  expect(() => specify(game, { players: ["a", "b"], seed: "1", map: { name: "armageddon" } })).toThrow("takes one bot");
  expect(() => specify(game, { players: ["a"], seed: "1", map: { name: "skirmish" } })).toThrow("takes two bots");
});

test("a 32-bit seed starts the three streams alike, and any other seed starts them apart", () => {
  const distinct = (seed) => new Set(["id", "prey", "walk"].map((name) => openStream(seed, name).below(1e9))).size;
  expect(["0", "-2147483648", "2147483647"].map(distinct)).toEqual([1, 1, 1]);
  expect(["2147483648", "007", "", "e8635911497712b1d5241c298c4a0382"].map(distinct)).toEqual([3, 3, 3, 3]);
});

test("a draw is skipped only where every limit would have used up just that one", () => {
  const [skipping, drawing] = [openStream("1", "prey"), openStream("1", "prey")];
  // A limit this large draws again about half of the time.
  const limit = 2 ** 30 + 1;
  const skips = Array.from({ length: 100 }, () => {
    const drawn = drawing.below(limit);
    const isSkipped = skipping.skipBelow(limit);
    if (!isSkipped) expect(skipping.below(limit)).toBe(drawn);
    return isSkipped;
  });
  expect([new Set(skips).size, skipping.below(1e9)]).toEqual([2, drawing.below(1e9)]);
});

describe("Armageddon", () => {
  /** Ends a 10-round match in a round by an order, or lets it run out. */
  function ending(round, orderOf) {
    const match = drawnMatch("A S . D", { armageddon: true, rounds: 10 });
    match.robot("D").health = 1;
    while (!game.outcome(match.state))
      match.step(match.state.world.round === round ? { [match.robot("S").id]: [orderOf(match)] } : {});
    const { winner, reason } = game.outcome(match.state);
    return [reason, winner, game.standings(match.state)[0].score];
  }
  const resign = () => ({ do: "resign" });
  const cleanse = ({ robot }) => attack(robot("D"));

  test("scores the rounds survived, and cleansing above any survival, the sooner the higher", () => {
    expect([ending(3, resign), ending(9, resign), ending(), ending(9, cleanse), ending(3, cleanse)]).toEqual([
      ["overrun", null, 3],
      ["overrun", null, 9],
      ["archon-count", 0, 10],
      ["cleansed", 0, 11],
      ["cleansed", 0, 17],
    ]);
  });
});

test("the sandbox's budget grows with the team, archons and scouts counting double", () => {
  expect(game.budgetScale(drawnMatch("A C S G a s").view())).toBe(1.06);
});

test("scenes follow the world, fit their schema, and share what did not change", () => {
  const recording = readRecording(join(SAMPLES, "recordings/crease.jsonl.gz"));
  const state = startRecording(recording);
  const { board } = state.world;
  for (const { before, after, events } of rounds(game, state, (round, seat) => recording.rounds[round].actions[seat])) {
    for (const event of events) game.eventSchema.parse(event);
    const kept = [
      ...after.rubble.map((row, y) => [row, before.rubble[y]]),
      ...after.robots.map((robot) => [robot, before.robots.find(({ id }) => id === robot.id)]),
    ];
    if (after.round % 20 !== 0) continue;
    game.sceneSchema.parse(after);
    expect(after.rubble.flat()).toEqual([...board.rubble.amounts].map(Math.floor));
    expect(after.parts.flat()).toEqual([...board.parts.amounts].map(Math.ceil));
    expect(after.robots).toMatchObject(
      state.world.robots.map(({ id, type, x, y, health }) => ({ id, type, x, y, health: Math.ceil(health) })),
    );
    expect(kept.filter(([now, was]) => now !== was && JSON.stringify(now) === JSON.stringify(was))).toEqual([]);
  }
});
