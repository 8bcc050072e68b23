import { describe, expect, test } from "vitest";
import royale from "../../../../shared/games/royale/index.ts";
import { checkInput } from "../../../../shared/input.ts";
import { match } from "./drawing.ts";

const shoot = (seat) => ({ shoot: seat });
const CENTRE_FIRST = [3, 0, 1, 2, 4, 5, 6];

test("bots may share a cell, and a wall stops one without a fault", () => {
  const { play, each } = match("A . B # C");
  expect(play("SE", "NW", "NW").faults).toEqual([]);
  expect(each("x")).toEqual([1, 1, 4]);
});

test.each(["UP", "n", 3, [["N"]], { shoot: "1" }, { shoot: 16 }, { shoot: 1, move: "N" }])(
  "the action %j is refused with the legal values",
  (action) => {
    expect(checkInput(royale.actionSchema, action, "action").message).toContain(
      'must be one of "N", "NE", "SE", "S", "SW", "NW", "WAIT", or {"shoot": SEAT}',
    );
  },
);

describe("a shot", () => {
  test.each([
    ["A B", 18],
    ["A . . B", 14],
    ["A . . . . B", 10],
    ["a . . B", 28],
    ["a . B", 16],
  ])("on %s does %i", (drawing, amount) => {
    const { play, each } = match(drawing);
    expect(play(shoot(1), null).events).toMatchObject([{ type: "hit", seat: 1, by: [0], amount }]);
    expect(each("health")).toEqual([100, 100 - amount]);
  });

  test("can follow every third round", () => {
    const { play } = match("A . B");
    const hits = Array.from({ length: 7 }, () => play(shoot(1), null).events.length);
    expect(hits).toEqual([1, 0, 0, 1, 0, 0, 1]);
  });

  test("misses a bot that steps behind a wall or out of range", () => {
    const { play, each } = match(`
      A . . B
       . # # .`);
    expect(play(shoot(1), "S").events).toMatchObject([{ type: "miss", seat: 1, by: [0] }]);
    expect(each("cooldown")).toEqual([2, 0]);
    expect(match("A . . . . B .").play(shoot(1), "SE").events).toMatchObject([{ type: "miss" }]);
  });

  test.each([
    ["A . . . . . B", {}, 1, "it is 6 cells away, and a shot carries 5"],
    ["A # B", {}, 1, "you do not see it"],
    ["A . . b", {}, 1, "you do not see it"],
    ["A B", {}, 9, "you do not see it"],
    ["A B", {}, 0, "that is your own seat"],
    ["A B", { cooldown: 1 }, 1, "your cooldown is 1"],
  ])("on %s with %j at seat %i is skipped: %s", (drawing, shooter, seat, cause) => {
    const { play, each } = match(drawing, { bots: [shooter] });
    expect(play(shoot(seat), null)).toEqual({
      events: [],
      faults: [{ seat: 0, kind: "skipped", message: expect.stringContaining(cause) }],
    });
    expect(each("cooldown")).toEqual([0, 0]);
  });
});

describe("a knockout", () => {
  test("records its cause, and heals all who hit in that round, up to the limit", () => {
    const { play, each } = match("A B C", { bots: [{ health: 30 }, { health: 36 }, {}] });
    const { events } = play(shoot(1), null, shoot(1));
    expect(events.find(({ type }) => type === "out")).toMatchObject({ seat: 1, by: [0, 2], cause: "shot" });
    expect(each("health")).toEqual([130, 0, 150]);
    expect(each("knockouts")).toEqual([1, 0, 1]);
  });

  test.each([
    ["equal bots draw", [{ health: 5 }, { health: 5 }], [1, 1], null],
    ["the one less far below zero wins", [{ health: 5 }, { health: 6 }], [2, 1], 1],
    ["else the one that dealt more", [{ health: 5, dealt: 1 }, { health: 5 }], [1, 2], 0],
  ])("does not stop its victim's own shot: %s", (_, bots, ranks, winner) => {
    const { play, outcome } = match("A B", { bots });
    play(shoot(1), shoot(0));
    expect(outcome()).toEqual({ reason: "none-left", winner, ranks });
  });

  test("ranks below all later ones", () => {
    const { play, outcome } = match("A B C", { bots: [{ health: 1 }, {}, { health: 1 }] });
    play(null, shoot(2), null);
    play(null, null, null);
    play(null, null, null);
    expect(outcome()).toBeNull();
    play(null, shoot(0), null);
    expect(outcome()).toEqual({ reason: "last-standing", winner: 1, ranks: [2, 1, 3] });
  });
});

describe("a medkit", () => {
  test("heals each bot that reaches it first, and is back in round 40", () => {
    const { play, each, state } = match("A + B", { round: 38, bots: [{}, { health: 145 }] });
    play("SE", "NW");
    expect([each("health"), state.medkits]).toEqual([[120, 150], []]);
    play(null, null);
    expect(state.medkits).toEqual([{ x: 1, y: 0 }]);
  });

  test("is left by a bot in full health", () => {
    const { play, state } = match("A + B", { bots: [{ health: 150 }] });
    play("SE", null);
    expect(state.medkits).toHaveLength(1);
  });
});

describe("a zone", () => {
  test("is warned, counts down, closes, loses its medkit, and hurts more each round as announced", () => {
    const { play, each, state } = match("A B +", { round: 89, order: CENTRE_FIRST });
    const told = [];
    const seen = Array.from({ length: 14 }, () => {
      const { status, closesIn, damage } = state.zones[3];
      told.push(...play(null, null).events);
      return `${status} ${closesIn} ${damage} ${each("health")[0]}`;
    });
    expect(seen.slice(0, 2)).toEqual(["open null 0 100", "warned 10 0 100"]);
    expect(seen.slice(-4)).toEqual(["warned 1 0 100", "closed null 2 98", "closed null 4 94", "closed null 6 88"]);
    expect(told).toMatchObject([
      { type: "warned", zone: 3 },
      { type: "closed", zone: 3 },
    ]);
    expect(state.medkits).toEqual([]);
  });

  test.each([
    ["zone", 100, CENTRE_FIRST],
    ["sudden-death", 700, undefined],
  ])("fells a bot with the cause %s", (cause, round, order) => {
    const { play, each } = match("A B", { round, order, bots: [{ health: 2 }] });
    play(null, null);
    expect(each("out")).toEqual([cause, null]);
  });

  test("that is closed lets nothing heal", () => {
    const { play, each } = match("A B", { round: 700, bots: [{}, { health: 5 }] });
    play(shoot(1), null);
    expect(each("health")).toEqual([98, 0]);
  });
});

test("at a limit of rounds, those left rank by health", () => {
  const { play, outcome, state } = match("A B C D", { bots: [{ health: 1 }, {}, { health: 2 }, { health: 149 }] });
  state.rounds = 1;
  play(null, shoot(0), null, null);
  expect(outcome()).toEqual({ reason: "round-limit", winner: 1, ranks: [4, 1, 3, 2] });
});
