// When a robot's program runs, what it is charged, and what it finds of the system.
import { expect } from "vitest";
import { robotTest } from "../../../support/robots/index.ts";
import { scriptTest, YIELD } from "./script.ts";

const MAP = `
  A S G . . . . . . . a
  . . . . . . . . . . .`;

// biome-ignore format: a table
for (const [name, loop, members] of [
  ["a loop that calls nothing", "for (;;) {}"],
  ["a loop that tests at its end", "int i = 1; do { i |= 1; } while (i != 0);"],
  ["a loop through a switch", "for (int i = 0; ; ) switch (i) { case 0: i = 1; continue; default: i = 0; }"],
  ["a loop round an exception that recurs", "for (int[] none = {}; ; ) try { none[0]++; } catch (Throwable t) {}"],
  ["a recursion with no loop", "fork(60);", "static void fork(int n) { if (n > 0) { fork(n - 1); fork(n - 1); } }"],
  ["a static initialiser", "new Stuck();", "static class Stuck { static { for (int i = 0; i == 0; ) {} } }"],
  ["a comparator", "Arrays.asList(1, 2).sort((a, b) -> { for (;;) {} });"],
  ["toString under printf", 'System.out.printf("%s%n", new Object() { public String toString() { for (;;) {} } });'],
  ["getMessage under printStackTrace", "new Exception() { public String getMessage() { for (;;) {} } }.printStackTrace();"],
  ["a loop of the JDK's that calls it", "java.util.stream.Stream.generate(() -> 1).forEach(one -> {});"],
]) {
  const run = `if (is(SOLDIER)) { rc.move(SOUTH); ${loop} } for (;; Clock.yield()) System.out.printf("%d%n", rc.getRoundNum());`;
  robotTest(`a robot that never yields, in ${name}`, { run, members }, async (play) => {
    const { said, robot } = await play(MAP, { rounds: 3 });
    expect(robot("S")).toMatchObject({ isAlive: true, x: 1, y: 1 });
    for (const letter of "AG") expect(said(letter)).toEqual(["0", "1", "2"]);
  });
}

robotTest(
  "a robot that runs out goes on where it was, and its static initialisers are charged to its first turn",
  {
    run: "say(sum, rc.getRoundNum());",
    // Nine instructions a pass, so 27,000 in all.
    members: "static int sum; static { for (int i = 0; i < 3000; i++) sum += i; }",
  },
  async (play) => {
    const { said } = await play(MAP, { rounds: 4 });
    expect([said("A"), said("S")]).toEqual([["4498500 1"], ["4498500 2"]]);
  },
);

robotTest("each type has its allowance", "say(Clock.getBytecodesLeft() + Clock.getBytecodeNum());", async (play) => {
  const { said } = await play("A C S G V T a");
  expect([..."ACSGVT"].map((letter) => Math.round(said(letter)[0] / 10) * 10)).toEqual([2e4, 2e4, 1e4, 1e4, 1e4, 1e4]);
});

scriptTest("what is unused is lost, and an overdraft is taken from the next turns", MAP, {
  S: [
    "until(2); int[] cells = new int[23_500];",
    ["Clock.getBytecodesLeft() / 100", 99],
    "Clock.yield(); System.arraycopy(cells, 0, cells, 0, cells.length);",
    ["rc.getRoundNum(), Clock.getBytecodeNum() / 100", "5 35"],
    YIELD,
    ["rc.getRoundNum(), Clock.getBytecodeNum() / 100", "6 0"],
  ],
  rounds: 7,
});

// biome-ignore format: a table
const PRICES = {
  0: ["rc.isArmageddon()", "rc.getControlBits()", "rc.getTeamMemory()", "SOLDIER.canMove()", "own()", "Clock.getBytecodeNum()"],
  1: [
    "rc.getRoundNum()", "rc.getRoundLimit()", "rc.isArmageddonDaytime()", "rc.getZombieSpawnSchedule()", "rc.getTeamParts()",
    "rc.getID()", "rc.getTeam()", "rc.getType()", "rc.getLocation()", "rc.getCoreDelay()", "rc.getWeaponDelay()",
    "rc.getHealth()", "rc.getZombieInfectedTurns()", "rc.getViperInfectedTurns()", "rc.getInfectedTurns()", "rc.isInfected()",
    "rc.getBasicSignalCount()", "rc.getMessageSignalCount()", "way.isDiagonal()", "way.opposite()", "way.rotateLeft()",
    "way.rotateRight()", "team.opponent()", "team.isPlayer()", "here.equals(here)", "here.hashCode()", "here.compareTo(here)",
    "signal.getID()", "signal.getRobotID()", "signal.getTeam()", "signal.getLocation()", "signal.getMessage()", "way.hashCode()",
    "list.hashCode()",
  ],
  5: [
    "rc.isCoreReady()", "rc.isWeaponReady()", "rc.canSense(here)", "rc.canSenseLocation(here)", "rc.onTheMap(here)",
    "rc.senseRubble(here)", "rc.senseParts(here)", "rc.canSenseRobot(id)", "rc.hasBuildRequirements(SCOUT)", "rc.readSignal()",
    "rc.emptySignalQueue()", "here.toString()", "here.isAdjacentTo(here)", "here.add(way)", "here.add(way, 2)", "here.add(1, 2)",
    "here.subtract(way)", "Math.sqrt(2)",
  ],
  10: [
    "rc.canMove(way)", "rc.canAttackLocation(here)", "rc.canBuild(way, SCOUT)", "here.distanceSquaredTo(here)",
    "here.directionTo(here)", "list.size()",
  ],
  20: ["rc.getRobotCount()", "rc.isLocationOccupied(here)", "rc.senseRobotAtLocation(here)"],
  25: ["rc.senseRobot(id)", "MapLocation.valueOf(text)"],
  50: ["MapLocation.getAllMapLocationsWithinRadiusSq(here, 2)"],
  100: [
    "rc.getInitialArchonLocations(team)", "rc.sensePartLocations(2)", "rc.senseNearbyRobots()", "rc.senseNearbyRobots(2)",
    "rc.senseNearbyRobots(2, team)", "rc.senseNearbyRobots(here, 2, team)", "rc.senseHostileRobots(here, 2)",
    "rc.broadcastSignal(2)", "rc.broadcastMessageSignal(1, 2, 3)",
  ],
};
const CALLS = Object.entries(PRICES).flatMap(([price, calls]) => calls.map((call) => [call, +price]));

/** What a call's statement costs besides: its operands, the dropping of its result, and the return that `own` runs. */
function overheadOf(call) {
  const operands =
    +/^(?!Math|Clock|MapLocation)\w+\./.test(call) + (/\((.*)\)/.exec(call)[1].match(/\w+/g)?.length ?? 0);
  return operands + +!call.includes("broadcast") + (call === "own()" ? 2 : 0);
}

robotTest(
  "the prices of calls",
  {
    // The branches keep each call in a block of its own, as a block may be charged at its start.
    run: `
      MapLocation here = rc.getLocation(); Direction way = EAST; Team team = Team.A; int id = rc.getID(), before;
      Signal signal = new Signal(here, 1, team); List<Object> list = new ArrayList<>(); String text = "1,2";
      if (is(ARCHON)) {
        ${["", ...CALLS.map(([call]) => call)].map((call) => `before = spent(); if (id > 0) { ${call}; } if (id > 0) tell(before); Clock.yield();`).join("\n")}
      }`,
    members: `
      static int own() { return 1; }
      static int spent() { return Clock.getBytecodeNum(); }
      static void tell(int before) { say(spent() - before); }`,
  },
  async (play) => {
    const [base, ...costs] = (await play(MAP, { rounds: CALLS.length + 1 })).said("A");
    expect(CALLS.map(([call], at) => [call, costs[at] - base - overheadOf(call)])).toEqual(CALLS);
  },
);

scriptTest("entering a catch, or a finally by an exception, costs 500", MAP, {
  S: [
    "int before = Clock.getBytecodeNum(); try { rc.move(NORTH); } catch (GameActionException e) {}",
    ["(Clock.getBytecodeNum() - before) / 100", 5],
    "before = Clock.getBytecodeNum(); try { try { rc.move(NORTH); } finally { before++; } } catch (Exception e) {}",
    ["(Clock.getBytecodeNum() - before) / 100", 10],
    "before = Clock.getBytecodeNum(); try { rc.move(SOUTH); } catch (Exception e) {} finally { before++; }",
    ["(Clock.getBytecodeNum() - before) / 100", 0],
  ],
});

robotTest(
  "run starts in round 0 for the map's robots, in the next round for an activated one, and after construction",
  `say(rc.getRoundNum());
  if (is(ARCHON)) { until(1); rc.activate(at(0, 0)); until(3); rc.build(EAST, GUARD); }`,
  async (play) => {
    const { said, at } = await play("n A . n . . . . . a", { rounds: 16 });
    expect([0, 1, 2, 3].map((x) => said(at(x, 0)))).toEqual([["2"], ["0"], ["14"], []]);
  },
);

robotTest(
  "every unseeded Random has the same sequence, and Math.random draws from one more",
  {
    run: `
      java.util.function.Supplier<Random> make = Random::new;
      java.util.function.DoubleSupplier draw = Math::random;
      Random random = new Random();
      say(random.nextDouble(), random.nextDouble(), random.nextDouble());
      say(Math.random(), StrictMath.random(), draw.getAsDouble());
      for (Random other : new Random[] {new Random(), new Dice(), make.get()}) say(other.nextDouble(), other.nextDouble(), other.nextDouble());
      say(new Random(42).nextInt());`,
    members: "static class Dice extends Random {}",
  },
  async (play) => {
    const { said } = await play(MAP);
    for (const letter of "ASG") expect(said(letter)).toEqual([...Array(5).fill(said("A")[0]), "-1170105035"]);
  },
);

scriptTest("System.in is empty, and a line that looks like an answer is only a print", MAP, {
  S: [
    ['System.in.read(), new Scanner(System.in).hasNext(), System.getProperty("bc.testing.x")', "-1 false null"],
    ['"{\\"id\\":0,\\"action\\":null}"', '{"id":0,"action":null}'],
    "rc.move(SOUTH); System.out.close(); Clock.yield();",
  ],
  G: [YIELD, ["rc.getRoundNum()", 1]],
  rounds: 2,
  check: ({ robot }) => expect(robot("S").y).toBe(1),
});

robotTest(
  "a robot that keeps System.out in a field, or replaces it, affects no other",
  {
    run: `if (is(SOLDIER)) System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
      for (;; Clock.yield()) { OUT.println(rc.getType()); if (is(GUARD)) say("too"); }`,
    members: "static final java.io.PrintStream OUT = System.out;",
  },
  async (play) => {
    const { said } = await play(MAP, { rounds: 2 });
    expect([said("S"), said("G")]).toEqual([
      ["SOLDIER", "SOLDIER"],
      ["GUARD", "too", "GUARD", "too"],
    ]);
  },
);
