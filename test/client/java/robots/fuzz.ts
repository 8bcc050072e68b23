// A bot that calls every action at random, with no checks. The real rules say what should have come of each call.
import { expect } from "vitest";
import { digestOf } from "../../../../shared/games/zombies/digest.ts";
import { Orders } from "../../../../shared/games/zombies/orders.ts";
import { playRound } from "../../../../shared/games/zombies/rules/round.ts";
import { robotTest } from "../../../support/robots/index.ts";

/** In each turn it prints its calls as orders, each with whether it was accepted, and then all that it senses nearby. */
const FUZZER = {
  run: `
    random = new Random(new Random().nextLong() + rc.getID());
    for (;; Clock.yield()) {
      for (int i = 0; i < 5; i++) {
        try {
          act(rc.getLocation(), random.nextInt(8));
          say("true");
        } catch (GameActionException e) {
          say("false");
        }
      }
      StringBuilder sensed = new StringBuilder("sensed " + rc.getTeamParts() + " " + rc.getRobotCount());
      for (MapLocation square : MapLocation.getAllMapLocationsWithinRadiusSq(rc.getLocation(), 4)) {
        if (!rc.onTheMap(square)) continue;
        sensed.append(" " + rc.senseRubble(square) + " " + rc.senseParts(square));
        RobotInfo robot = rc.senseRobotAtLocation(square);
        if (robot == null) continue;
        sensed.append(" " + robot.team + " " + robot.type + " " + robot.health + " " + robot.viperInfectedTurns);
        sensed.append(" " + robot.coreDelay + " " + robot.weaponDelay);
      }
      say(sensed);
    }`,
  members: `
    static final String[] WAYS = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    static Random random;
    static void tell(String verb, String fields) { System.out.println(("{'do':'" + verb + "'" + fields + "}").replace('\\'', '"')); }
    static void act(MapLocation here, int way) throws GameActionException {
      int reach = 1 + random.nextInt(3), radius = random.nextInt(200) - 20;
      MapLocation to = here.add(random.nextInt(2 * reach + 1) - reach, random.nextInt(2 * reach + 1) - reach);
      Direction direction = Direction.values()[way];
      RobotType type = RobotType.values()[5 + random.nextInt(7)];
      String dir = ",'dir':'" + WAYS[way] + "'", at = ",'at':[" + (to.x - at(0, 0).x) + "," + (to.y - at(0, 0).y) + "]";
      switch (random.nextInt(15)) {
        case 0: case 1: tell("move", dir); rc.move(direction); break;
        case 2: tell("clear", dir); rc.clearRubble(direction); break;
        case 3: tell("clear", ",'dir':'HERE'"); rc.clearRubble(NONE); break;
        case 4: tell("build", dir + ",'type':'" + type.name().toLowerCase() + "'"); rc.build(direction, type); break;
        case 5: case 6: tell("activate", at); rc.activate(to); break;
        case 7: tell("repair", at); rc.repair(to); break;
        case 8: tell("signal", ",'radius':" + radius); rc.broadcastSignal(radius); break;
        case 9: tell("signal", ",'message':[1,2],'radius':" + radius); rc.broadcastMessageSignal(1, 2, radius); break;
        case 10: if (radius < 0) { tell("pack", ""); rc.pack(); break; }
        case 11: if (radius < 50) { tell("unpack", ""); rc.unpack(); break; }
        case 12: if (radius == 100 && !is(ARCHON)) { tell("disintegrate", ""); rc.disintegrate(); }
        default: tell("attack", at); rc.attackLocation(to);
      }
    }`,
};

const verbsOf = ({ answers }) =>
  new Set(
    answers.flatMap(({ action }) => Object.values(action ?? {}).flatMap((orders) => orders.map((order) => order.do))),
  );
const VERBS = ["move", "clear", "build", "activate", "repair", "signal", "pack", "unpack", "attack", "disintegrate"];

robotTest("random calls of both teams, among zombies, never give an invalid fault", FUZZER, async (play) => {
  const drawing = `
    D . : n $ . . % n . . .
    . S A . T : $ v . a g .
    n . V % . . . . t . . n
    . C . G $ n : s . c % .
    $ A n . . % . . n a . D`;
  const wave = (round) => ({ round, standardzombie: 2, rangedzombie: 1, fastzombie: 1, bigzombie: 0 });
  const match = await play(drawing, { seats: [0, 1], rounds: 100, map: { rounds: 100, schedule: [30, 70].map(wave) } });
  expect(match.answers.filter(({ error }) => error)).toEqual([]);
  expect(verbsOf(match)).toEqual(new Set(VERBS));
});

/** What the fuzzer should print of its turn, which this plays on `world`. */
function turnOf(world, robot, lines) {
  const expected = [];
  for (const line of lines.filter((line) => line.startsWith("{"))) {
    const orders = new Orders(world, [{ [robot.id]: [JSON.parse(line)] }], "forgive");
    orders.command(robot);
    expected.push(line);
    if (!robot.isAlive || robot.doom) return expected;
    expected.push(String(orders.faults.length === 0));
  }
  const { board, teams } = world;
  const sensed = ["sensed", teams.A.parts, teams.A.robots];
  for (let x = Math.max(0, robot.x - 2); x < board.width; x++) {
    for (let y = Math.max(0, robot.y - 2); y < board.height; y++) {
      if (robot.distanceTo(x, y) > 4) continue;
      const square = board.indexAt(x, y);
      const other = board.occupants[square];
      sensed.push(board.rubble.amounts[square], board.parts.amounts[square]);
      if (other)
        sensed.push(other.team, other.type, other.health, other.viperInfection, other.coreDelay, other.weaponDelay);
    }
  }
  return [...expected, sensed.join(" ").toLowerCase()];
}

const asJavaScript = (line) => (line.startsWith("sensed") ? line.toLowerCase().replace(/\d[\d.e-]*/g, Number) : line);

robotTest("where no one interferes, each call and all that is sensed is as the rules have it", FUZZER, async (play) => {
  // The team has no viper, nor ever the parts for one, since its victims would rise and interfere.
  const drawing = `
    . . : n $ . . % n . . .
    . S A . T : $ S . A G .
    n . G % . . . . T . . n
    . C . G $ n : S . C % .
    $ A n . . % . . n A . .
    ${"# # # # # # # # # # # #\n".repeat(3)} a . . . . . . . . . . .`;
  let twin;
  const match = await play(drawing, {
    rounds: 100,
    map: { rounds: 100 },
    before({ state: { world } }) {
      world.teams.A.parts = Math.min(world.teams.A.parts, 40);
      twin = world.clone();
    },
    after({ answers, state }, round) {
      playRound(twin, {
        command(robot) {
          if (robot.team !== "A" || robot.buildTurnsLeft > 0) return;
          const lines = answers[round].debug.pieces[robot.id].text.match(/^(?!getID\(\) ).+/gm).map(asJavaScript);
          expect(lines, `${robot.type} ${robot.id} in round ${round}`).toEqual(turnOf(twin, robot, lines));
        },
      });
      expect(digestOf(twin)).toBe(digestOf(state.world));
    },
  });
  expect([match.skipped, verbsOf(match)]).toEqual([[], new Set(VERBS)]);
});
