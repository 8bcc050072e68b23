import { describe, expect, test } from "vitest";
import game from "../../../../shared/games/zombies/index.ts";
import { checkInput } from "../../../../shared/input.ts";
import { attack, build, drawnMatch, move, placeOf, signal } from "./drawing.ts";

const FIELD = `
  A . . . . . .
  . S . s . . .
  . G n . . . a`;

const kindsOf = ({ faults }) => faults.map(({ kind }) => kind);

describe("acting on a cooldown", () => {
  test("is invalid: the robot does no more and disintegrates, while other robots' orders stand", () => {
    const { robot, step, state } = drawnMatch(FIELD);
    const [soldier, guard] = [robot("S"), robot("G")];
    const { faults, events } = step({ [soldier.id]: [move("E"), move("N"), signal(9)], [guard.id]: [move("W")] });
    expect(faults).toEqual([
      {
        seat: 0,
        kind: "invalid",
        message: `soldier ${soldier.id} cannot move: its core is not ready (the delay is 2), so it disintegrates.`,
      },
    ]);
    expect(events).toMatchObject([{ type: "penalised", robot: { type: "soldier", x: 2, y: 1 } }]);
    expect([state.world.board.rubbleAt(soldier.square), state.world.signals, placeOf(guard)]).toEqual([60, [], [0, 2]]);
  });

  test("ends in the very state that disintegrating does, also with an infection about to wear off", () => {
    const digestAfter = (last) => {
      const { robot, step, state } = drawnMatch(FIELD);
      robot("S").viperInfection = 1;
      step({ [robot("S").id]: [move("E"), last] });
      return game.digest(state);
    };
    expect(digestAfter(move("N"))).toBe(digestAfter({ do: "disintegrate" }));
  });

  test("only leaves the order out with penalty=forgive", () => {
    const { robot, step, state } = drawnMatch(FIELD, { options: { penalty: "forgive" } });
    expect(kindsOf(step({ [robot("S").id]: [move("E"), move("N"), signal(9)] }))).toEqual(["invalid"]);
    expect([robot("S").isAlive, placeOf(robot("S")), state.world.signals.length]).toEqual([true, [2, 1], 1]);
  });

  test.each([
    move("HERE"),
    { do: "clear", dir: "N" },
    build("den", "N"),
    { do: "activate", at: [99, 99] },
    attack({ x: 99, y: 99 }),
    { do: "attack", target: 0 },
  ])("is judged before any other condition of %j", (order) => {
    const { robot, step } = drawnMatch(FIELD);
    expect(kindsOf(step({ [robot("S").id]: [move("E"), order] }))).toEqual(["invalid"]);
  });

  test("can come of the robot's own signal", () => {
    const { robot, step } = drawnMatch(FIELD);
    expect(kindsOf(step({ [robot("S").id]: [signal(1000), move("E")] }))).toEqual(["invalid"]);
  });
});

describe("an order that cannot be done is skipped", () => {
  test("when an earlier robot has taken the square, and the next order still runs", () => {
    const { robot, step } = drawnMatch(FIELD);
    const { faults } = step({ [robot("S").id]: [move("E")] }, { [robot("s").id]: [move("W"), move("E")] });
    expect(faults).toEqual([
      { seat: 1, kind: "skipped", message: `soldier ${robot("s").id} cannot move: (2, 1) is taken.` },
    ]);
    expect(placeOf(robot("s"))).toEqual([4, 1]);
  });

  test("when the parts were spent", () => {
    const { robot, step, state } = drawnMatch("A . A . A . a");
    const { faults } = step(Object.fromEntries([0, 1, 2].map((nth) => [robot("A", nth).id, [build("turret", "E")]])));
    expect(faults).toMatchObject([{ kind: "skipped", message: expect.stringContaining("the team has 40") }]);
    expect(state.world.teams.A.robots).toBe(5);
  });

  test("for as long as the view says that the robot is unfinished", () => {
    const { robot, step, view } = drawnMatch(FIELD);
    step({ [robot("A").id]: [build("guard", "E")] });
    for (let left = 10; left >= 0; left--) {
      const guard = view().robots[3];
      expect(guard).toMatchObject({ buildTurnsLeft: left, coreReady: left === 0, weaponReady: left === 0 });
      expect(kindsOf(step({ [guard.id]: [move("E")] }))).toEqual(left > 0 ? ["skipped"] : []);
    }
  });

  test("once for each order, when the robot is not yours, in the same words whether or not it exists", () => {
    const { robot, step } = drawnMatch(FIELD);
    const { faults } = step({
      [robot("a").id]: [move("N"), move("W")],
      [robot("n").id]: [move("N")],
      99999: [move("N")],
    });
    const words = faults.map(({ kind, message }) => `${kind}: ${message.replace(/\d+/, "ID")}`);
    expect(words).toEqual(Array(4).fill("skipped: robot ID cannot move: it is not yours."));
    expect(placeOf(robot("a"))).toEqual([6, 2]);
  });
});

test("orders for a robot that died earlier in the round are ignored, and in later rounds skipped", () => {
  const { robot, step } = drawnMatch(FIELD);
  robot("s").health = 1;
  const doomed = { [robot("s").id]: [move("E"), move("E")] };
  expect(step({ [robot("S").id]: [attack(robot("s"))] }, doomed).faults).toEqual([]);
  expect(kindsOf(step({}, doomed))).toEqual(["skipped", "skipped"]);
});

test("`at` may be any two integers", () => {
  const { robot, step } = drawnMatch(FIELD);
  const far = { x: Number.MAX_SAFE_INTEGER, y: -(2 ** 40) };
  // On a flat grid, (-1, 3) would be the enemy archon's square.
  const played = step({
    [robot("S").id]: [attack(far), attack({ x: -1, y: 3 })],
    [robot("A").id]: [{ do: "repair", at: [-1, 0] }],
  });
  expect(kindsOf(played)).toEqual(["skipped", "skipped"]);
  expect([robot("S").weaponDelay, robot("a").health]).toEqual([2, 1000]);
});

describe("an attack on a target", () => {
  const shoot = (match, from, at) => ({ [match.robot(from).id]: [{ do: "attack", target: match.robot(at).id }] });

  test("hits it where it has moved to", () => {
    const match = drawnMatch("A . S . s . a");
    expect(match.step({ [match.robot("S").id]: [move("W")] }, shoot(match, "s", "S")).faults).toEqual([]);
    expect(match.robot("S").health).toBe(56);
  });

  test("is skipped at no cost when it has left the range", () => {
    const match = drawnMatch("A . S . . s a");
    expect(kindsOf(match.step({ [match.robot("S").id]: [move("W")] }, shoot(match, "s", "S")))).toEqual(["skipped"]);
    expect([match.robot("S").health, match.robot("s").weaponDelay]).toEqual([60, 0]);
  });

  test("takes any robot's sight, as it was when the view was taken", () => {
    const spotted = drawnMatch("A C T . . . . . s a");
    spotted.step({ [spotted.robot("C").id]: [{ do: "disintegrate" }], ...shoot(spotted, "T", "s") });
    expect(spotted.robot("s").health).toBe(47);

    const unseen = drawnMatch("A . T . . . . . s a");
    expect(unseen.step(shoot(unseen, "T", "s")).faults[0].message).toContain("not in this turn's view");
    expect(unseen.robot("s").health).toBe(60);
  });
});

test("of a list of directions, the first that is open to the mover or to the new robot is used", () => {
  const { robot, step, view } = drawnMatch(`
    % A % A %
    . S . . a`);
  const { faults } = step({
    [robot("A", 0).id]: [build("soldier", ["N", "W", "S", "SE", "SW"])],
    [robot("A", 1).id]: [build("scout", ["N", "E", "S"])],
    [robot("S").id]: [move([]), move(["S", "N"]), move(["E", "NW", "W"])],
  });
  expect(kindsOf({ faults })).toEqual(["skipped", "skipped"]);
  expect(view().robots.slice(2, 5).map(placeOf)).toEqual([
    [0, 1],
    [2, 1],
    [4, 0],
  ]);
});

test.each([
  [{ archon: [] }, "must be a robot's id"],
  [{ 7: move("N") }, "must be a list"],
  [{ 7: [{ do: "fly" }] }, 'action["7"][0].do is "fly"'],
  [{ 7: [move("UP")] }, 'dir is "UP", but must be one of "N", "NE"'],
  [{ 7: [{ do: "attack" }] }, '"at" or else "target"'],
  [{ 7: [attack({ x: 1.5, y: 0 })] }, "a whole number"],
  [{ 7: [signal(9, [2 ** 31, 0])] }, "at most 2147483647"],
])("the malformed action %j is explained", (action, words) => {
  expect(checkInput(game.actionSchema, action, "action").message).toContain(words);
});
