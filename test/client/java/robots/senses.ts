// The queries of RobotController.
import { attack, move } from "../../../shared/games/zombies/drawing.ts";
import { NPE, scriptTest, YIELD } from "./script.ts";

const wave = (round, counts) => ({ round, standardzombie: 0, rangedzombie: 0, fastzombie: 0, bigzombie: 0, ...counts });

scriptTest("the match", ". A . a\nA . a .\n. A . .", {
  A: [
    "if (!rc.getLocation().equals(at(1, 0))) until(99);",
    ["rc.getRoundNum(), rc.getRoundLimit(), rc.getTeamParts(), rc.getRobotCount()", "0 100 300.0 3"],
    ["rc.getInitialArchonLocations(Team.A), rc.getInitialArchonLocations(Team.B)", "[0,1 1,0 1,2] [2,1 3,0]"],
    ["rc.getInitialArchonLocations(Team.NEUTRAL), rc.getInitialArchonLocations(Team.ZOMBIE)", "[] []"],
    ["rc.getInitialArchonLocations(null)", "[]"],
    "rc.getInitialArchonLocations(Team.A)[0] = null; rc.getZombieSpawnSchedule().add(7, BIGZOMBIE, 1);",
    "rc.move(WEST); until(1); ZombieSpawnSchedule schedule = rc.getZombieSpawnSchedule();",
    ["rc.getInitialArchonLocations(Team.A), rc.getRoundNum(), rc.getTeamParts()", "[0,1 1,0 1,2] 1 301.97"],
    ["Arrays.toString(schedule.getRounds()), schedule.getScheduleForRound(1)", "[0, 50] []"],
    "ZombieCount[] due = schedule.getScheduleForRound(50);",
    [
      "due.length, due[0].getType(), due[0].getCount(), due[1].getType(), due[1].getCount()",
      "2 RANGEDZOMBIE 7 BIGZOMBIE 1",
    ],
  ],
  map: { schedule: [wave(0, { fastzombie: 2 }), wave(20, {}), wave(50, { bigzombie: 1, rangedzombie: 7 })] },
  rounds: 2,
});

scriptTest("day and night in Armageddon", "A . . . . . . . D", {
  A: [["rc.isArmageddon(), rc.isArmageddonDaytime()", "true true"], YIELD, ["rc.isArmageddonDaytime()", false]],
  map: { armageddon: true, rounds: 400 },
  after: ({ state }) => Object.assign(state.world, { round: 300 }),
  rounds: 2,
});

scriptTest("the robot itself", "A S . v . . . . . a", {
  S: [
    ["rc.getTeam(), rc.getType(), rc.getLocation(), rc.getLocation().toString()", "A SOLDIER 1,0 [201, 200]"],
    ["rc.getHealth(), rc.getInfectedTurns(), rc.isInfected(), rc.senseRobot(rc.getID())", "60.0 0 false SOLDIER@1,0"],
    YIELD,
    ["rc.getHealth(), rc.getViperInfectedTurns(), rc.getZombieInfectedTurns(), rc.getInfectedTurns()", "58.0 20 0 20"],
    YIELD,
    ["rc.getHealth(), rc.getViperInfectedTurns(), rc.getZombieInfectedTurns(), rc.getInfectedTurns()", "56.0 3 9 9"],
    ["rc.isInfected()", true],
  ],
  rival: ({ robot }, round) => (round === 0 ? { [robot("v").id]: [attack(robot("S"))] } : {}),
  before: ({ robot }, round) => round === 2 && Object.assign(robot("S"), { viperInfection: 3, zombieInfection: 9 }),
  rounds: 3,
});

scriptTest("a robot has its own sight, and not the team's", "A . S . . . $ $ % g C a", {
  S: [
    [
      "rc.canSense(at(6, 2)), rc.canSense(at(7, 0)), rc.canSenseLocation(at(2, -4)), rc.canSenseLocation(at(5, 4))",
      "true false true false",
    ],
    [
      "rc.senseParts(at(6, 0)), rc.senseParts(at(7, 0)), rc.senseParts(at(2, -1)), rc.senseParts(at(2, -5))",
      "50.0 -1.0 0.0 -1.0",
    ],
    ["rc.senseRubble(at(6, 0)), rc.senseRubble(at(8, 0)), rc.senseRubble(at(-1, 0))", "0.0 -1.0 0.0"],
    ["rc.sensePartLocations(-1), rc.sensePartLocations(99), rc.senseNearbyRobots(999)", "[6,0] [6,0] [ARCHON@0,0]"],
    ["rc.senseNearbyRobots(at(9, 0), 9, null), rc.senseHostileRobots(at(9, 0), -1)", "[] []"],
    ["rc.isLocationOccupied(at(9, 0))", "OUT_OF_RANGE"],
    ["rc.senseRobotAtLocation(at(9, 0))", "OUT_OF_RANGE"],
    "Clock.yield(); int guard = rc.readSignal().getMessage()[0];",
    ["rc.canSenseRobot(guard)", false],
    ["rc.senseRobot(guard)", "CANT_SENSE_THAT"],
    "rc.move(EAST);",
    ["rc.senseParts(at(7, 0)), rc.canSense(at(-2, 0))", "50.0 false"],
  ],
  C: ["rc.broadcastMessageSignal(rc.senseRobotAtLocation(at(9, 0)).ID, 0, 99);", ["rc.senseRubble(at(8, 0))", "150.0"]],
  rounds: 2,
});

scriptTest(
  "a step brings remembered squares back into sight",
  ". . A . . . . % . . . . . a\n. . . . . . . n . . . . . .",
  {
    A: [
      "rc.move(WEST); until(2); rc.move(EAST);",
      ["rc.senseRubble(at(7, 0)), rc.senseNearbyRobots()", "150.0 [SOLDIER@7,1]"],
    ],
    rounds: 3,
  },
);

scriptTest("another team's robot shows its delays as at the end of the last round", "A . s . a\n. . . . .", {
  A: [YIELD, "RobotInfo foe = rc.senseRobotAtLocation(at(3, 1));", ["foe.coreDelay, foe.weaponDelay", "2.8 1.0"]],
  rival: ({ robot }, round) => (round === 0 ? { [robot("s").id]: [move("SE")] } : {}),
  rounds: 2,
});

scriptTest("single squares and robots", "A S % n\n. . . a", {
  S: [
    [
      "rc.isLocationOccupied(at(1, 0)), rc.isLocationOccupied(at(2, 0)), rc.isLocationOccupied(at(3, 0))",
      "true false true",
    ],
    // On a grid of rows, the square past the end of one row is the first of the next.
    [
      "rc.isLocationOccupied(at(-1, 1)), rc.senseRobotAtLocation(at(-1, 1)), rc.senseRubble(at(-2, 1))",
      "false null 0.0",
    ],
    ["rc.senseRobotAtLocation(at(1, 0)), rc.senseRobotAtLocation(at(1, 1))", "SOLDIER@1,0 null"],
    ["rc.senseRobotAtLocation(at(3, 0)).team, rc.senseRobotAtLocation(at(3, 1)).team", "NEUTRAL B"],
    [
      "rc.canSenseRobot(rc.getID()), rc.canSenseRobot(0), rc.canSenseRobot(-1), rc.canSenseRobot(1 << 30)",
      "true false false false",
    ],
    ["rc.senseRobot(-1)", "CANT_SENSE_THAT"],
  ],
});

scriptTest("squares with parts go by x, then y", "$ . $ . A\n. $ . . .\n$ . $ . a\n. . . . $", {
  S: [
    ["rc.sensePartLocations(-1)", "[0,0 0,2 1,1 2,0 2,2 4,3]"],
    [
      "rc.sensePartLocations(2), rc.sensePartLocations(1), rc.sensePartLocations(0)",
      "[0,0 0,2 1,1 2,0 2,2] [1,1] [1,1]",
    ],
  ],
  map: {
    robots: [
      { type: "soldier", team: "A", x: 1, y: 1 },
      { type: "archon", team: "B", x: 4, y: 2 },
    ],
  },
});

scriptTest("nearby robots, and their filters", "g A . D\nn S . .\nG . . a", {
  S: [
    [
      "rc.senseNearbyRobots(-1, Team.A), rc.senseNearbyRobots(-5, Team.B)",
      "[ARCHON@1,0 GUARD@0,2] [GUARD@0,0 ARCHON@3,2]",
    ],
    ["rc.senseNearbyRobots(99, Team.NEUTRAL), rc.senseNearbyRobots(5, Team.ZOMBIE)", "[SOLDIER@0,1] [ZOMBIEDEN@3,0]"],
    ["rc.senseNearbyRobots().length, rc.senseNearbyRobots(4).length, rc.senseNearbyRobots(1, null).length", "6 4 2"],
    ["rc.senseNearbyRobots(0), rc.senseNearbyRobots(at(3, 2), 0, null)", "[] [ARCHON@3,2]"],
    ["rc.senseNearbyRobots(at(99, 99), -1, Team.A).length, rc.senseNearbyRobots(at(1, 1), 0, null)", "2 []"],
    ["rc.senseHostileRobots(at(1, 1), -1)", "[GUARD@0,0 ZOMBIEDEN@3,0 ARCHON@3,2]"],
    [
      "rc.senseHostileRobots(at(3, 1), 1), rc.senseNearbyRobots() == rc.senseNearbyRobots()",
      "[ZOMBIEDEN@3,0 ARCHON@3,2] false",
    ],
  ],
});

scriptTest("nearby robots keep their turn order as they move, and the newest come last", "A G . .\nS . . .\ng . a .", {
  A: ["until(1); rc.build(SOUTH_EAST, SCOUT);"],
  G: ["rc.move(SOUTH_EAST);"],
  S: ["until(2);", ["rc.senseNearbyRobots()", "[ARCHON@0,0 GUARD@2,1 GUARD@0,2 ARCHON@3,1 SCOUT@1,1]"]],
  rival: ({ robot }, round) => (round === 0 ? { [robot("a").id]: [move("NE")] } : {}),
  rounds: 3,
});

scriptTest("a robot's square is the same object until it moves", "A S . a", {
  S: [
    "MapLocation start = rc.senseRobot(rc.getID()).location; Clock.yield();",
    ["rc.getLocation() == start, rc.getLocation() == rc.senseRobot(rc.getID()).location", "true true"],
  ],
  rounds: 2,
});

scriptTest("a RobotInfo is a snapshot, and the same object until a field changes", "A S T g . . . a", {
  S: [
    "RobotInfo archon = rc.senseRobotAtLocation(at(0, 0)), foe = rc.senseRobotAtLocation(at(3, 0));",
    "RobotInfo me = rc.senseRobot(rc.getID()); rc.attackLocation(foe.location);",
    [
      "foe.health, rc.senseRobot(foe.ID).health, me.weaponDelay, rc.senseRobot(me.ID).weaponDelay",
      "145.0 141.0 0.0 2.0",
    ],
    "foe = rc.senseRobot(foe.ID); Clock.yield();",
    ["rc.senseNearbyRobots()[0] == archon, rc.senseHostileRobots(at(0, 0), -1)[0] == foe", "true true"],
    "RobotInfo packed = rc.senseRobotAtLocation(at(2, 0));",
    ["packed, packed.attackPower, packed.maxHealth, packed.hashCode() == packed.ID", "TTM@2,0 13.0 100.0 true"],
  ],
  T: ["rc.pack();"],
  rounds: 2,
});

const DELAYS = "rc.senseRobotAtLocation(at(1, 1)).coreDelay, rc.senseRobotAtLocation(at(1, 1)).weaponDelay";

scriptTest("a teammate's delays fall at its turn, and not before", "A S G . . . . . a\n. . . . . . . . .", {
  A: [YIELD, [DELAYS, "2.0 1.0"], YIELD, [DELAYS, "1.0 0.0"], YIELD, [DELAYS, "0.0 0.0"]],
  S: ["rc.move(SOUTH); Clock.yield();", ["rc.getCoreDelay(), rc.isCoreReady(), rc.isWeaponReady()", "1.0 false true"]],
  G: [[DELAYS, "2.0 1.0"], YIELD, [DELAYS, "1.0 0.0"], YIELD, [DELAYS, "0.0 0.0"]],
  rounds: 4,
});

scriptTest("canMove looks at the square and the type, and not at delays", "% : . . . .\nA S . % C T\n. n a . . .", {
  S: [
    "rc.attackLocation(at(1, 0));",
    [
      "rc.canMove(NORTH), rc.canMove(EAST), rc.canMove(NORTH_WEST), rc.canMove(WEST), rc.canMove(SOUTH)",
      "true true false false false",
    ],
  ],
  C: [["rc.canMove(WEST), rc.canMove(EAST)", "true false"]],
  T: [["rc.canMove(NORTH)", false], "rc.pack();", ["rc.canMove(NORTH), rc.canMove(EAST)", "true false"]],
});

const reaches = (...squares) =>
  squares.map((square) => `rc.canAttackLocation(rc.getLocation().add(${square}))`).join(", ");

scriptTest("canAttackLocation looks at the type and the distance alone", "A C S G V T a", {
  A: [[reaches([1, 0]), false]],
  C: [[reaches([0, 0]), false]],
  S: ["rc.attackLocation(at(2, 1));", [reaches([0, 0], [3, -2], [4, 0]), "true true false"]],
  G: [[reaches([1, 1], [2, 0]), "true false"]],
  V: [[reaches([4, 2], [5, 0]), "true false"]],
  T: [[reaches([2, 1], [2, 2], [6, 2], [5, 4]), "false true true false"], "rc.pack();", [reaches([2, 2]), false]],
});

scriptTest("hasBuildRequirements and canBuild", "% A . S\n. . . a", {
  A: [
    "List<Object> types = new ArrayList<>(); for (RobotType type : RobotType.values()) if (rc.hasBuildRequirements(type)) types.add(type);",
    ["types", "[SCOUT, SOLDIER, GUARD, VIPER, TURRET]"],
    [
      "rc.canBuild(WEST, SCOUT), rc.canBuild(WEST, GUARD), rc.canBuild(NORTH, SCOUT), rc.canBuild(EAST, TTM)",
      "true false false false",
    ],
    ["rc.canBuild(NONE, SCOUT), rc.canBuild(OMNI, SCOUT)", "false false"],
    "rc.build(EAST, TURRET);",
    [
      "rc.canBuild(EAST, SCOUT), rc.canBuild(SOUTH, VIPER), rc.canBuild(SOUTH, TURRET), rc.hasBuildRequirements(TURRET)",
      "false true false false",
    ],
  ],
  S: [["rc.hasBuildRequirements(SCOUT), rc.canBuild(SOUTH_WEST, SCOUT)", "false false"]],
  before: ({ state }) => Object.assign(state.world.teams.A, { parts: 250 }),
});

// The turret is not ready, and may do none of the actions, so each of them has another failure to lose to.
// biome-ignore format: a table
const NULLS = [
  "canSense(null)", "canSenseLocation(null)", "onTheMap(null)", "senseRubble(null)", "senseParts(null)",
  "isLocationOccupied(null)", "senseRobotAtLocation(null)", "senseNearbyRobots(null, -1, null)", "senseHostileRobots(null, -1)",
  "canMove(null)", "canAttackLocation(null)", "hasBuildRequirements(null)", "canBuild(null, SCOUT)", "canBuild(NONE, null)",
  "clearRubble(null)", "attackLocation(null)", "build(null, TTM)", "build(EAST, null)", "activate(null)", "repair(null)",
  "setIndicatorString(0, null)", "setIndicatorString(7, null)", "setIndicatorDot(null, 0, 0, 0)",
  "setIndicatorLine(null, at(0, 0), 0, 0, 0)", "setIndicatorLine(at(0, 0), null, 0, 0, 0)", "addMatchObservation(null)",
];

scriptTest("a null gives a NullPointerException before any other check", "T . . . . . . . A a", {
  T: ["rc.pack();", ...NULLS.map((call) => [`rc.${call};`, NPE])],
  rounds: 3,
});
