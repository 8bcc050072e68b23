// What entries to the contest of 2016 rely on. Those habits that concern compiling are tested where bots are launched.
import { expect } from "vitest";
import { signal } from "../../../shared/games/zombies/drawing.ts";
import { robotTest } from "../../../support/robots/index.ts";
import { Jvm } from "../../../support/robots/jvm.ts";
import { scriptTest, YIELD } from "./script.ts";

const TRIO = `
  A . S . G . . . . . . . . . . a
  . . . . . . . . . . . . . . . .`;

robotTest(
  "state in static fields",
  {
    run: "for (;; Clock.yield()) say(turns += rc.getType().ordinal(), ++table[249_999], ++Nested.count, ++Mode.ONLY.uses);",
    members: `
      static int turns;
      static int[] table = new int[250_000];
      static class Nested { static int count; }
      enum Mode { ONLY; int uses; }`,
  },
  async (play) => {
    const { said } = await play(TRIO, { rounds: 2 });
    expect(said("A")).toEqual(["5 1 1 1", "10 2 2 2"]);
    expect(said("S")).toEqual(["7 1 1 1", "14 2 2 2"]);
  },
);

robotTest(
  "sub-packages have statics of their own for each robot",
  {
    run: "for (;; Clock.yield()) say($BOT.units.Unit.next(), $BOT.units.deep.Memory.count);",
    files: {
      "units/Unit.java": "public class Unit { public static int next() { return ++$BOT.units.deep.Memory.count; } }",
      "units/deep/Memory.java": "public class Memory { public static int count; }",
    },
  },
  async (play) => {
    const { said } = await play(TRIO, { rounds: 2 });
    for (const letter of "ASG") expect(said(letter)).toEqual(["1 1", "2 2"]);
  },
);

robotTest(
  "an endless loop in run that yields, also deep inside its logic",
  {
    run: "for (int steps = 1; ; steps++) say(steps, stepAt(20), rc.getRoundNum());",
    members: `
      static int stepAt(int depth) throws GameActionException {
        if (depth > 0) return 1 + stepAt(depth - 1);
        while (!rc.isCoreReady()) Clock.yield();
        rc.move(SOUTH);
        return 0;
      }`,
  },
  async (play) => {
    const { said, robot } = await play(`A S a\n${". . .\n".repeat(4)}`, { rounds: 5 });
    for (const letter of "AS") expect(said(letter)).toEqual(["1 20 0", "2 20 2", "3 20 4"]);
    expect([robot("A").y, robot("S").y]).toEqual([3, 3]);
  },
);

robotTest(
  "a turn that only the allowance ends",
  `for (int tries = 0, round = 0; ; tries++) {
    try {
      if (rc.getRoundNum() > round) { say(tries); tries = 0; round++; }
      if (is(SOLDIER)) rc.move(NORTH);
      Clock.yield();
    } catch (Exception e) {}
  }`,
  async (play) => {
    const { said, did, robot } = await play(TRIO, { rounds: 4 });
    expect(said("S")).toHaveLength(3);
    // Each catch costs 500 of 10,000.
    for (const tries of said("S")) expect(tries).toMatch(/^(18|19|20)$/);
    expect(said("G")).toEqual(["1", "1", "1"]);
    expect([did("S"), robot("S").isAlive]).toEqual([[], true]);
  },
);

robotTest(
  "work sized by getBytecodesLeft()",
  `for (;; Clock.yield()) {
    int squares = 0;
    boolean isRich = Clock.getBytecodesLeft() > 15_000;
    while (Clock.getBytecodesLeft() > 4000) squares += 1 + rc.senseRubble(rc.getLocation().add(EAST));
    say(rc.getRoundNum(), isRich, squares);
  }`,
  async (play) => {
    const { said } = await play(TRIO, { rounds: 2 });
    const [archon, soldier] = ["A", "S"].map((letter) => said(letter)[1].split(" "));
    expect([archon.slice(0, 2), soldier.slice(0, 2)]).toEqual([
      ["1", "true"],
      ["1", "false"],
    ]);
    // A pass is 13 instructions that are no calls, and calls that cost 11.
    expect(archon[2] / (16_000 / 24)).toBeCloseTo(1, 0.7);
    expect(soldier[2] / (6000 / 24)).toBeCloseTo(1, 0.7);
  },
);

scriptTest("getBytecodeNum()", TRIO, {
  S: [
    "int first = Clock.getBytecodeNum(); for (int i = 0; i < 20; i++) rc.senseNearbyRobots();",
    ["(Clock.getBytecodeNum() - first) / 1000", 2],
    YIELD,
    ["Clock.getBytecodeNum() < 50", true],
  ],
  rounds: 2,
});

robotTest(
  "watching the round number for overruns",
  `say(new int[rc.getRoundLimit()].length);
  for (;;) {
    int round = rc.getRoundNum();
    if (round == 1) for (int i = 0; i < 150; i++) rc.senseNearbyRobots();
    say(round, rc.getRoundNum());
    if (round == rc.getRoundNum()) Clock.yield();
  }`,
  async (play) => {
    const { said } = await play(TRIO, { rounds: 4 });
    expect(said("S")).toEqual(["100", "0 0", "1 2", "2 2", "3 3"]);
    expect(said("A")).toEqual(["100", "0 0", "1 1", "2 2", "3 3"]);
  },
);

scriptTest("sensing a robot just built, or just activated", "n A . . . . . . . . a", {
  A: [
    "int neutral = rc.senseRobotAtLocation(at(0, 0)).ID; rc.activate(at(0, 0));",
    "RobotInfo woken = rc.senseRobotAtLocation(at(0, 0));",
    ["woken, woken.team, woken.ID != neutral, rc.canSenseRobot(neutral)", "SOLDIER@0,0 A true false"],
    "until(2); rc.build(EAST, GUARD); RobotInfo built = rc.senseRobotAtLocation(at(2, 0));",
    ["built, built.team, built.health, built.maxHealth, built.attackPower", "GUARD@2,0 A 145.0 145.0 1.5"],
    ["rc.senseRobot(built.ID) == built, rc.senseNearbyRobots(), rc.getRobotCount()", "true [SOLDIER@0,0 GUARD@2,0] 3"],
  ],
  rounds: 3,
});

robotTest(
  "addressing it by that id",
  `if (is(ARCHON)) {
    rc.build(EAST, GUARD);
    int id = rc.senseRobotAtLocation(at(1, 0)).ID;
    rc.broadcastMessageSignal(id, 0, 2);
    until(12);
    say(rc.senseRobot(id), rc.readSignal().getID() == id);
  } else {
    say(rc.readSignal().getMessage()[0] == rc.getID());
    rc.move(EAST);
    rc.broadcastSignal(9);
  }`,
  async (play) => {
    const { said, at } = await play("A . . . . . . . . a", { rounds: 13 });
    expect(said(at(2, 0))).toEqual(["true"]);
    expect(said("A")).toEqual(["GUARD@2,0 true"]);
  },
);

robotTest(
  "small ids",
  `if (is(ARCHON)) for (Direction way : Arrays.copyOf(Direction.values(), 8)) {
    while (!rc.isCoreReady()) Clock.yield();
    if (rc.onTheMap(rc.getLocation().add(way))) rc.activate(rc.getLocation().add(way));
  }
  until(16);
  say(rc.getID());`,
  async (play) => {
    const rows = ["n n n ".repeat(5), "n A n ".repeat(5), "n n n ".repeat(5)];
    const { said, state } = await play([...rows, ...rows, `a ${". ".repeat(14)}`].join("\n"), { rounds: 17 });
    const ids = state.world.robotsOf("A").map((robot) => +said(robot)[0]);
    expect(ids.filter((id) => id > 0 && id <= 32_000)).toHaveLength(90);
    expect(new Set(ids.map((id) => id % 4096)).size).toBe(90);
  },
);

scriptTest("signals in the same round", "G C T . . . . . s . a", {
  G: [["rc.emptySignalQueue()", "[]"], YIELD, ["rc.emptySignalQueue()", "[A@1,0:208:200]"]],
  C: ["MapLocation foe = rc.senseHostileRobots(at(1, 0), -1)[0].location; rc.broadcastMessageSignal(foe.x, foe.y, 9);"],
  T: [
    "int[] told = rc.emptySignalQueue()[0].getMessage(); MapLocation foe = new MapLocation(told[0], told[1]);",
    ["rc.getRoundNum(), rc.canSense(foe), rc.canAttackLocation(foe)", "0 false true"],
    "rc.attackLocation(foe); Clock.yield();",
    ["rc.emptySignalQueue()", "[]"],
  ],
  rounds: 2,
  check: ({ robot }) => expect(robot("s").health).toBe(47),
});

robotTest(
  "signals to the unfinished",
  `if (is(ARCHON)) {
    rc.broadcastMessageSignal(0, 0, 2);
    rc.build(EAST, GUARD);
    rc.broadcastMessageSignal(1, 1, 2);
    until(5);
    rc.broadcastMessageSignal(2, 2, 2);
  } else say(rc.getRoundNum(), rc.emptySignalQueue());`,
  async (play) => {
    const rival = ({ robot }, round) =>
      round === 0 || round === 7 ? { [robot("a").id]: [signal(99, [round, 9])] } : {};
    const { said, at } = await play("A . . . a", { rounds: 12, rival });
    expect(said(at(1, 0))).toEqual(["11 [A@0,0:1:1 B@4,0:0:9 A@0,0:2:2 B@4,0:7:9]"]);
  },
);

robotTest(
  "coordinate packing",
  `MapLocation[] seen = MapLocation.getAllMapLocationsWithinRadiusSq(rc.getLocation(), 53);
  boolean fits = true;
  for (MapLocation square : seen) fits &= square.x >= 0 && square.y >= 0 && square.x <= 580 && square.y <= 580;
  say(fits);
  if (is(ARCHON)) rc.broadcastMessageSignal(rc.getLocation().x << 10 | rc.getLocation().y, -1, 20_000);
  else {
    int[] message = rc.readSignal().getMessage();
    say(new MapLocation(message[0] >> 10, message[0] & 1023), message[1]);
  }`,
  async (play) => {
    const row = (first, last) => `${first}${".".repeat(78)}${last}\n`;
    const { said, orders } = await play(row("A", "a") + row(".", ".").repeat(78) + row(".", "C"));
    expect([said("A"), said("C")]).toEqual([["true"], ["true", "0,0 -1"]]);
    expect(orders("A")).toEqual([[signal(20_000, [(200 << 10) | 200, -1])]]);
  },
);

scriptTest("finding edges by onTheMap", "A . . . . S . . . C a", {
  S: [
    ["rc.onTheMap(at(9, 0)), rc.onTheMap(at(5, -4)), rc.onTheMap(at(5, 1))", "true false false"],
    // Teammates see these, and the setup tells that the last is off the map.
    ["rc.onTheMap(at(10, 0))", "OUT_OF_RANGE"],
    ["rc.onTheMap(at(0, 0))", "OUT_OF_RANGE"],
    ["rc.onTheMap(at(5, -5))", "OUT_OF_RANGE"],
  ],
  C: [["rc.onTheMap(at(10, 0)), rc.onTheMap(at(11, 0)), rc.onTheMap(at(16, 0))", "true false false"]],
});

robotTest(
  "catch (Exception) round each turn",
  `for (;; Clock.yield()) {
    try {
      if (is(SOLDIER)) rc.move(EAST);
      say("moved");
    } catch (Exception e) {
      e.printStackTrace();
    }
  }`,
  async (play) => {
    const { said, did, robot, answers } = await play("A S . . . a", { rounds: 3 });
    expect([did("S"), robot("S").x]).toEqual([["0 move", "2 move"], 3]);
    expect(said("S").join("\n")).toMatch(/^moved\n.*GameActionException.*RobotPlayer\.java:3.*\nmoved$/s);
    expect(answers.filter(({ error }) => error)).toEqual([]);
  },
);

robotTest(
  "printing",
  `System.out.println("out " + rc.getType());
  System.err.printf("err %d%n", 5);
  new Exception("traced").printStackTrace();
  Clock.yield();
  for (int i = 0; i < 1000; i++) rc.setIndicatorString(0, "cheap");
  say(rc.getRoundNum());`,
  async (play, player) => {
    const jvm = new Jvm(player);
    const { said, notes, robot } = await play(TRIO, { rounds: 2, jvm });
    await jvm.release();
    expect(said("S").slice(0, 3)).toEqual(["out SOLDIER", "err 5", "java.lang.Exception: traced"]);
    expect(notes("S")[1].text.trim().split("\n")).toEqual(["cheap", "1"]);
    const tag = `[A:SOLDIER#${robot("S").id}@0] `;
    expect(jvm.log.replaceAll("\r", "")).toContain(
      `${tag}out SOLDIER\n${tag}err 5\n${tag}java.lang.Exception: traced\n`,
    );
  },
);

scriptTest("enum ordinals; NONE and OMNI", "A . S . . . . . . a\n. . . . . . . . . .", {
  A: ["rc.broadcastMessageSignal(SOUTH_WEST.ordinal(), TTM.ordinal(), 9);"],
  S: [
    "int[] told = rc.readSignal().getMessage(); Direction way = Direction.values()[told[0]];",
    ["told[0], told[1], way, RobotType.values()[told[1]], rc.getTeam().ordinal()", "5 11 SOUTH_WEST TTM 0"],
    ["rc.getLocation().directionTo(rc.getLocation()), rc.canMove(OMNI), rc.canMove(NONE)", "OMNI false false"],
    ["rc.move(way);", "done"],
  ],
  check: ({ robot }) => expect(robot("S")).toMatchObject({ x: 1, y: 1 }),
});

robotTest(
  "unseeded randomness",
  {
    run: `
      Map<Object, Integer> table = new HashMap<>();
      for (Object key : Direction.values()) table.put(key, table.size());
      for (Object key : Mood.values()) table.put(key, table.size());
      for (int i = 0; i < 10; i++) table.put(new Object(), table.size());
      say(table.values(), new Object().hashCode());
      for (Random random = new Random(); ; Clock.yield()) {
        say(random.nextInt(), Math.random(), new Object().hashCode());
        Direction way = Direction.values()[random.nextInt(8)];
        if (rc.isCoreReady() && rc.canMove(way)) rc.move(way);
      }`,
    members: "enum Mood { CALM, WARY, ANGRY }",
  },
  async (play, player) => {
    const inNewJvm = async (botSeed) => (await play(TRIO, { rounds: 10, botSeed, jvm: new Jvm(player) })).answers;
    const [first, second] = await Promise.all([inNewJvm("1"), inNewJvm("1")]);
    expect(second).toEqual(first);
    const other = await play(TRIO, { rounds: 10, botSeed: "2" });
    expect(other.answers.map(({ action }) => action)).not.toEqual(first.map(({ action }) => action));
  },
);

robotTest(
  "debug_ methods and assert",
  {
    run: `
      debug_show(++count, 2L, 3.0, "four");
      new RobotPlayer().debug_own(++count);
      Shown shown = new Loud();
      shown.debug_show(++count);
      say(count, debug_value());
      try {
        assert !is(SOLDIER) : "no soldiers";
      } catch (Exception e) {
        say("caught");
      }`,
    members: `
      static int count;
      static void debug_show(int a, long b, double c, String d) { say("called"); }
      void debug_own(long a) { say("called"); }
      interface Shown { void debug_show(int a); }
      static class Loud implements Shown { public void debug_show(int a) { say("called"); } }
      static int debug_value() { return 7; }`,
  },
  async (play) => {
    const { said, robot, answers } = await play(TRIO);
    expect([said("G"), robot("G").isAlive]).toEqual([["3 7"], true]);
    expect([said("S").includes("caught"), robot("S").isAlive]).toEqual([false, false]);
    expect(answers[0].error.message).toBe("java.lang.AssertionError: no soldiers");
  },
);

robotTest(
  "disintegrate()",
  `if (is(SOLDIER)) {
    rc.move(SOUTH);
    rc.disintegrate();
    say("returned");
    rc.broadcastSignal(1);
  }
  say(rc.getRobotCount(), rc.senseRubble(at(2, 1)), rc.isLocationOccupied(at(2, 1)));`,
  async (play) => {
    const { said, did, robot, answers } = await play(TRIO, { rounds: 2 });
    expect([said("S"), did("S"), robot("S").isAlive]).toEqual([[], ["0 move", "0 disintegrate"], false]);
    expect([said("A"), said("G")]).toEqual([["3 0.0 false"], ["2 60.0 false"]]);
    expect(answers[0].error).toBeUndefined();
  },
);

scriptTest("what is never called exists all the same", TRIO, {
  S: [
    "rc.setTeamMemory(0, 5); rc.setTeamMemory(31, 5, 1); rc.getTeamMemory()[1] = 9;",
    ["rc.getTeamMemory().length, Arrays.equals(rc.getTeamMemory(), new long[32])", "32 true"],
    ["rc.setTeamMemory(32, 1);", "ArrayIndexOutOfBoundsException"],
    ["rc.setTeamMemory(-1, 1, 1);", "ArrayIndexOutOfBoundsException"],
    ["rc.readSignal(), rc.getBasicSignalCount(), rc.getMessageSignalCount(), rc.getControlBits()", "null 0 0 0"],
    ["rc.isArmageddon(), rc.isArmageddonDaytime()", "false true"],
  ],
  G: ['rc.addMatchObservation(""); rc.resign(); say("returned");'],
  check: ({ state }) => expect([state.world.robotsOf("A"), state.world.ending.winner]).toEqual([[], "B"]),
});
