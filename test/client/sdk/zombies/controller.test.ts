import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zombies as sdk } from "ringside";
import { describe, expect, test } from "vitest";
import { zombies as counted } from "../../../../server/sandbox/javascript/guest/helpers/index.ts";
import game from "../../../../shared/games/zombies/index.ts";
import { drawnMatch, move, placeOf, signal } from "../../../shared/games/zombies/drawing.ts";
import { withFrozenViews } from "../../../support/invariants.ts";
import { play } from "../../../support/play.ts";
import { SAMPLES } from "../../../support/zombies-recordings.ts";

describe.each([
  ["the SDK", sdk],
  ["the sandbox", counted],
])("in %s", (_, zombies) => {
  /** Plays one round, and returns what the function answered for each robot, with the faults. */
  function answers(match, run) {
    const answered = [];
    const { faults } = match.play(withFrozenViews(zombies.perRobot((robot) => answered.push(run(robot)))));
    expect(faults).toEqual([]);
    return answered;
  }

  test("a square that an earlier robot was sent to is taken, and the one that it left is open", () => {
    const match = drawnMatch(`
    S . G
    A # a`);
    const ways = { soldier: "E", guard: "W", archon: "N" };
    expect(answers(match, (robot) => robot.move(ways[robot.type]))).toEqual([true, false, true]);
  });

  test("parts that an earlier archon spends are gone, and its recruit takes up a square", () => {
    const match = drawnMatch("A . A . A . A . a");
    expect(answers(match, (robot) => [robot.canMove("W"), robot.build("turret", "E"), robot.parts])).toEqual([
      [false, true, 170],
      [false, true, 40],
      [false, false, 40],
      [true, false, 40],
    ]);
  });

  test("a robot's own orders use up its readiness, its repair and its signals", () => {
    const [archon, soldier] = answers(drawnMatch("A S . s a"), (robot) => {
      if (robot.type === "soldier") return [robot.move("E"), robot.isCoreReady(), robot.attack({ x: 3, y: 0 })];
      const signals = Array.from({ length: 6 }, () => robot.signal(1));
      return [robot.repair({ x: 1, y: 0 }), robot.repair({ x: 1, y: 0 }), signals.indexOf(false)];
    });
    expect([archon, soldier]).toEqual([
      [true, false, 5],
      [true, false, false],
    ]);
  });

  test("a hostile that the shots so far will kill is not sensed, and a neutral is activated once", () => {
    const match = drawnMatch(`
    S S s . a
    A n A . .`);
    match.robot("s").health = 4;
    const done = answers(match, (robot) => {
      if (robot.type === "archon") return robot.activate({ x: 1, y: 1 });
      return robot.senseHostiles(4).some((hostile) => robot.attack(hostile));
    });
    expect([done, match.robot("s").isAlive]).toEqual([[true, false, true, false], false]);
  });

  test("each robot has its own sight, memory and inbox", () => {
    const match = drawnMatch("A . S . . . . . G . $ . a");
    const seen = {};
    const bot = zombies.perRobot((robot) => {
      robot.memory.turns = (robot.memory.turns ?? 0) + 1;
      if (robot.round === 0 && robot.type === "archon") robot.signal(4, [7, 8]);
      if (robot.round < 3) return;
      const heard = [robot.readSignals(), robot.readSignals()].map((signals) => signals.map(({ message }) => message));
      seen[robot.type] = [
        robot.memory.turns,
        robot.senseHostiles().length,
        robot.senseParts().length,
        robot.senseRubble({ x: 0, y: 0 }),
        heard,
      ];
    });
    for (let round = 0; round < 4; round++) match.play(bot);
    expect(seen).toEqual({
      archon: [4, 0, 0, 0, [[], []]],
      soldier: [4, 0, 0, 0, [[[7, 8]], []]],
      guard: [4, 1, 1, undefined, [[], []]],
    });
  });

  test("an inbox that is not read keeps the newest 1,000", () => {
    const match = drawnMatch("A a", { rounds: 200 });
    const army = new zombies.Army(game.setup(match.state, 0));
    for (let round = 0; round < 110; round++) {
      match.step({}, { [match.robot("a").id]: Array(20).fill(signal(1, [round, 0])) });
      army.update(match.view(), { round });
    }
    const inbox = army.robots[0].readSignals();
    expect([inbox.length, inbox[0].message[0], inbox[999].message[0]]).toEqual([1000, 60, 109]);
  });

  test("terrain is remembered as it was last seen", () => {
    const match = drawnMatch("a $ % . . . A . . . . .");
    const terrain = new zombies.Terrain(game.setup(match.state, 0));
    const [pile, heap] = [
      { x: 1, y: 0 },
      { x: 2, y: 0 },
    ];
    const walk = (own, enemy = []) => {
      match.step({ [match.robot("A").id]: own }, { [match.robot("a").id]: enemy });
      match.step();
      terrain.update(match.view());
    };
    walk([]);
    walk([move("E")]);
    walk([move("E")], [move("E")]);
    expect([terrain.rubbleAt(heap), terrain.age(heap), terrain.piles().map(placeOf)]).toEqual([150, 1, [[1, 0]]]);
    walk([move("W")]);
    walk([move("W")]);
    expect([terrain.partsAt(pile), terrain.age(pile), terrain.piles()]).toEqual([0, 0, []]);
    expect([terrain.age({ x: 0, y: 0 }), terrain.age({ x: -1, y: 0 })]).toEqual([Infinity, Infinity]);
  });
});

/** Makes calls at random, and tells `hear` what each gave. */
function monkeyOn(zombies, hear) {
  function run(robot, army) {
    const pick = (items) => items[Math.floor(robot.random() * items.length)];
    const way = () => pick(zombies.DIRECTIONS);
    const near = () => pick([...robot.senseHostiles(), ...robot.senseFriends(2), zombies.neighbour(robot, way())]);
    const around = () => ({ x: robot.x + pick([-40, -6, -1, 0, 0.5, 2, 7]), y: robot.y + pick([-7, 0, 1, 4, 40]) });
    const calls = {
      move: () => [way(), way()],
      clear: () => [pick([way(), "HERE"])],
      attack: () => [near()],
      build: () => [pick([...zombies.BUILDABLE, "turret", "turret"]), way(), way()],
      repair: () => [near()],
      activate: () => [pick(robot.senseNeutrals()) ?? robot],
      signal: () => [pick([-1, 0.5, 30, 120]), pick([undefined, [1, 2], [2 ** 31, 0]])],
      ...(robot.random() < 0.05 && { pack: () => [], unpack: () => [] }),
    };
    for (let count = 0; count < 4; count++) {
      const name = pick(Object.keys(calls));
      hear(name, robot[name](...calls[name]()));
    }
    const [square, { terrain }] = [around(), army];
    const sensed = [robot.senseRobot(square), robot.senseRubble(square), robot.senseParts(), robot.readSignals()];
    const known = [army.robotAt(square), terrain.age(square), terrain.rubbleAt(square), terrain.piles().length];
    hear("knows", JSON.stringify([robot.self, robot.stats.range, sensed, known]));
  }
  return {
    act(view, context) {
      context.memory.army ??= new zombies.Army(context.setup);
      const { army } = context.memory;
      army.update(view, context);
      for (const robot of army.robots) run(robot, army);
      return army.orders;
    },
  };
}

const BRAWL = { name: "brawl.xml", text: readFileSync(join(SAMPLES, "maps/brawl.xml"), "utf8") };

test("no run of calls to a controller makes an invalid order", async () => {
  const done = new Set();
  const monkey = monkeyOn(sdk, (name, answer) => answer === true && done.add(name));
  const { result } = await play(game, [monkey, monkey], { map: BRAWL });
  expect(result.players.map(({ faults }) => faults.invalid)).toEqual([0, 0]);
  expect(done.size).toBe(9);
});

test("the sandbox has the same helpers as the SDK, and they answer every call alike", async () => {
  async function historyOn(zombies) {
    const answers = [];
    const monkey = monkeyOn(zombies, (_, answer) => answers.push(answer));
    const { journal } = await play(game, [monkey, monkey], { map: BRAWL, options: { rounds: 200 } });
    return { answers, actions: journal.map(({ actions }) => actions) };
  }
  expect(await historyOn(counted)).toEqual(await historyOn(sdk));
  expect(Object.keys(counted).sort()).toEqual(Object.keys(sdk).sort());
});
