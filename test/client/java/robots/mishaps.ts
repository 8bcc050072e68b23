// What the library foresaw does not always come true: an answer is late, a turn is never sent, or an enemy acts first.
import { expect } from "vitest";
import { Robot } from "../../../../shared/games/zombies/rules/robot.ts";
import { build, move } from "../../../shared/games/zombies/drawing.ts";
import { robotTest } from "../../../support/robots/index.ts";
import { Jvm } from "../../../support/robots/jvm.ts";
import { scriptTest } from "./script.ts";

const MAP = "A . S . . . . . . a\n. . . . . . . . . .";

robotTest(
  "a build that never happened leaves no robot, id or inbox behind",
  `if (is(GUARD)) say(rc.getRoundNum(), rc.readSignal());
  if (is(ARCHON)) {
    rc.build(EAST, GUARD);
    int id = rc.senseRobotAtLocation(at(1, 0)).ID;
    rc.broadcastMessageSignal(1, 1, 1);
    Clock.yield();
    say(rc.canSenseRobot(id), rc.senseRobotAtLocation(at(1, 0)), rc.getRobotCount(), rc.getTeamParts());
    rc.build(EAST, GUARD);
  }`,
  async (play) => {
    const { said, at } = await play(MAP, { late: [0], rounds: 13 });
    expect([said("A"), said(at(1, 0))]).toEqual([["false null 2 301.98"], ["12 null"]]);
  },
);

robotTest(
  "an enemy whose real id is one that was invented gets another, and can still be attacked",
  `if (is(ARCHON)) { rc.build(EAST, GUARD); say(rc.senseRobotAtLocation(at(1, 0)).ID); }
  if (is(SOLDIER)) {
    Clock.yield();
    for (int x : new int[] {1, 3}) say(rc.senseRobot(rc.senseRobotAtLocation(at(x, 0)).ID));
    rc.attackLocation(at(3, 0));
  }`,
  async (play) => {
    const before = ({ state, said }, round) =>
      round === 1 && state.world.add(new Robot(+said("A")[0], "scout", "B", 1), 3);
    const { said, at } = await play(MAP, { before, rounds: 2 });
    expect([said("S"), at(3, 0).health]).toEqual([["GUARD@1,0", "SCOUT@3,0"], 76]);
  },
);

robotTest(
  "a zombie that a robot saw rise keeps its id",
  `if (is(VIPER)) {
    rc.attackLocation(at(2, 0));
    int id = rc.senseRobotAtLocation(at(2, 0)).ID;
    Clock.yield();
    say(rc.senseRobot(id));
  }`,
  async (play) => {
    const before = ({ robot }) => Object.assign(robot("s"), { health: 1 });
    const { said } = await play("A V s . . . . . . a", { before, rounds: 2 });
    expect(said("V")).toEqual(["STANDARDZOMBIE@2,0"]);
  },
);

scriptTest("a move and a pack that never happened", "A T S . . . . . . a", {
  T: ["rc.pack(); Clock.yield();", ["rc.getType(), rc.getCoreDelay()", "TURRET 0.0"]],
  S: [
    "rc.move(EAST); Clock.yield();",
    ["rc.getLocation(), rc.isLocationOccupied(at(3, 0)), rc.isCoreReady()", "2,0 false true"],
  ],
  late: [0],
  rounds: 2,
});

scriptTest("a disintegrate that was not obeyed is ordered again, and the program does not start anew", MAP, {
  S: [["rc.getRoundNum()", 0], "rc.disintegrate();"],
  late: [0, 1],
  rounds: 4,
  check({ did, robot }) {
    expect([did("S"), robot("S").isAlive]).toEqual([["0 disintegrate", "1 disintegrate", "2 disintegrate"], false]);
  },
});

scriptTest("a resignation that was not obeyed still ends the match", MAP, {
  S: ["rc.resign();"],
  late: [0],
  rounds: 3,
  check: ({ state }) => expect(state.world.ending?.winner).toBe("B"),
});

robotTest(
  "a robot whose killing never happened goes on with its program",
  `if (is(SOLDIER)) { until(1); rc.attackLocation(at(2, 0)); }
  if (is(GUARD)) for (int turns = 1; ; turns++) { say(turns, rc.getRoundNum()); Clock.yield(); }`,
  async (play) => {
    const before = ({ robot }) => Object.assign(robot("G"), { health: 1 });
    const { said } = await play("A S G . . . . . . a", { before, late: [1], rounds: 3 });
    expect(said("G")).toEqual(["1 0", "2 2"]);
  },
);

robotTest(
  "a gap in the rounds, just after a build",
  `if (is(ARCHON)) { rc.build(EAST, GUARD); rc.broadcastMessageSignal(rc.senseRobotAtLocation(at(1, 0)).ID, 0, 1); }
  if (is(GUARD)) say(rc.getRoundNum(), rc.readSignal().getMessage()[0] == rc.getID(), rc.readSignal());
  if (is(SOLDIER)) { rc.move(SOUTH); Clock.yield(); say(rc.getRoundNum(), rc.getCoreDelay()); }`,
  async (play) => {
    const withheld = Array.from({ length: 14 }, (_, at) => at + 1);
    const { said, at } = await play(MAP, { withheld, rounds: 16 });
    expect([said(at(1, 0)), said("S")]).toEqual([["15 true null"], ["15 0.0"]]);
  },
);

robotTest("a bot that first hears of a match in its middle", "say(rc.getRoundNum(), rc.getID());", async (play) => {
  const { said, robot } = await play(MAP, { withheld: [0, 1], rounds: 3 });
  expect(said("S")).toEqual([`2 ${robot("S").id}`]);
});

robotTest(
  "an enemy that takes a square first costs the order, and not the robot",
  `if (is(ARCHON)) rc.build(NORTH, GUARD); else rc.move(NORTH);
  Clock.yield();
  say(rc.getLocation(), rc.senseRobotAtLocation(rc.getLocation().add(NORTH)).team, rc.getRobotCount(), rc.isCoreReady());`,
  async (play) => {
    const rival = ({ robot }, round) =>
      round === 0 ? { [robot("a").id]: [build("guard", "S")], [robot("s").id]: [move("S")] } : {};
    const { said, skipped } = await play("a s\n. .\nA S", { rival, rounds: 2 });
    expect([said("A"), said("S"), skipped.length]).toEqual([["0,2 B 2 true"], ["1,2 B 2 true"], 2]);
  },
);

robotTest(
  "a second match in the same process starts afresh, and the first one's threads end",
  {
    run: `say(++turns, rc.getTeam(), rc.getRoundNum(), rc.emptySignalQueue().length, Math.random());
      if (rc.getTeam() == Team.B) { until(1); say(Thread.activeCount() < 10); }
      for (;; Clock.yield()) rc.broadcastSignal(1);`,
    members: "static int turns;",
  },
  async (play, player) => {
    const jvm = new Jvm(player);
    const first = await play(`A a\n${"S S\n".repeat(10)}`, { jvm, rounds: 3 });
    const second = await play("A a", { jvm, seats: [1], rounds: 2 });
    expect(second.said("a")).toEqual([first.said("A")[0].replace("A", "B"), "true"]);
  },
);
