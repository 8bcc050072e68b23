// The actions of RobotController: their failures in the order in which they are tested, their effects, and their orders.
import { expect } from "vitest";
import { build, move } from "../../../shared/games/zombies/drawing.ts";
import { IAE, scriptTest, YIELD } from "./script.ts";

const DELAYS = "rc.getCoreDelay(), rc.getWeaponDelay()";

/** A check that these are all the orders of the match, by letter. */
const ordered =
  (expected) =>
  ({ orders, answers }) => {
    for (const [letter, given] of Object.entries(expected)) expect(orders(letter).flat()).toEqual(given);
    expect(answers.flatMap(({ action }) => Object.values(action ?? {}).flat())).toHaveLength(
      Object.values(expected).flat().length,
    );
  };

scriptTest("move", "A S % T C . a\n$ . : . . : .", {
  A: ["rc.move(SOUTH);", [`rc.getTeamParts(), rc.senseParts(at(0, 1)), ${DELAYS}`, "350.0 0.0 2.0 1.0"]],
  S: [
    ...["null", "NONE", "OMNI"].map((way) => [`rc.move(${way});`, IAE]),
    ...["NORTH", "EAST", "SOUTH_WEST"].map((way) => [`rc.move(${way});`, "CANT_MOVE_THERE"]),
    "rc.move(SOUTH_EAST);",
    [`rc.getLocation(), rc.isLocationOccupied(at(1, 0)), ${DELAYS}`, "2,1 false 5.6 2.0"],
    ["rc.move(null);", "NOT_ACTIVE"],
  ],
  T: [["rc.move(null);", "CANT_DO_THAT"], "rc.attackLocation(at(3, 3));", ["rc.move(SOUTH);", "NOT_ACTIVE"]],
  C: ["rc.move(SOUTH_EAST);", [DELAYS, `${1.4 * 1.4} 1.0`]],
  check: ordered({ A: [move("S")], S: [move("SE")], C: [move("SE")], T: [{ do: "attack", at: [3, 3] }] }),
});

scriptTest("clearRubble", "A S G T . a\n. . % . . .", {
  S: [
    ["rc.clearRubble(OMNI);", IAE],
    ["rc.clearRubble(NORTH);", "CANT_DO_THAT"],
    "rc.clearRubble(SOUTH); rc.clearRubble(NONE);",
    [DELAYS, "0.0 0.0"],
    "rc.clearRubble(SOUTH_EAST);",
    [`rc.senseRubble(at(2, 1)), ${DELAYS}`, "132.5 2.0 1.0"],
    ["rc.clearRubble(OMNI);", "NOT_ACTIVE"],
  ],
  G: ["rc.clearRubble(NONE);", ["rc.senseRubble(at(2, 0))", "0.0"]],
  T: [
    ["rc.clearRubble(OMNI);", "CANT_DO_THAT"],
    "rc.pack();",
    ["rc.clearRubble(SOUTH);", "NOT_ACTIVE"],
    "until(10);",
    ["rc.clearRubble(OMNI);", "CANT_DO_THAT"],
  ],
  map: { rubble: [0, 0, 5, 0, 0, 0, 0, 0, 150, 0, 0, 0] },
  rounds: 11,
  check: ordered({ S: [{ do: "clear", dir: "SE" }], G: [{ do: "clear", dir: "HERE" }], T: [{ do: "pack" }] }),
});

scriptTest("attackLocation", "A S V T . . g a", {
  A: [["rc.attackLocation(at(99, 0));", "CANT_DO_THAT"]],
  S: [
    ["rc.attackLocation(at(5, 0));", "OUT_OF_RANGE"],
    "rc.attackLocation(at(-1, -3));",
    [DELAYS, "1.0 2.0"],
    ["rc.attackLocation(at(99, 0));", "NOT_ACTIVE"],
  ],
  V: [
    "rc.attackLocation(at(6, 0)); RobotInfo bitten = rc.senseRobotAtLocation(at(6, 0));",
    ["bitten.health, bitten.viperInfectedTurns", "143.0 20"],
  ],
  T: [
    ["rc.attackLocation(at(5, 1));", "OUT_OF_RANGE"],
    ["rc.attackLocation(at(8, 4));", "OUT_OF_RANGE"],
    "rc.attackLocation(at(6, 0));",
    [`rc.senseRobotAtLocation(at(6, 0)).health, ${DELAYS}`, "134.0 3.0 3.0"],
    "until(3); rc.pack();",
    ["rc.attackLocation(at(6, 0));", "NOT_ACTIVE"],
    "until(13);",
    ["rc.attackLocation(at(6, 0));", "CANT_DO_THAT"],
  ],
  rounds: 14,
  check: ({ orders, did }) =>
    expect([orders("S")[0], did("T")]).toEqual([[{ do: "attack", at: [-1, -3] }], ["0 attack", "3 pack"]]),
});

scriptTest("an attack follows a robot that has stepped aside earlier in the round", "s . S A a\n. . . . .", {
  S: ["rc.attackLocation(at(0, 0));"],
  rival: ({ robot }) => ({ [robot("s").id]: [move("S")] }),
  check: ({ robot }) => expect(robot("s")).toMatchObject({ y: 1, health: 56 }),
});

scriptTest("a kill leaves rubble, a zombie or a den's reward at once", "D G V T s . g . . . . . . A a", {
  G: [
    "rc.attackLocation(at(0, 0));",
    ["rc.senseRobotAtLocation(at(0, 0)), rc.senseRubble(at(0, 0)), rc.getTeamParts()", "null 2000.0 500.0"],
  ],
  V: [
    "int id = rc.senseRobotAtLocation(at(4, 0)).ID; rc.attackLocation(at(4, 0));",
    [
      "rc.canSenseRobot(id), rc.senseRobotAtLocation(at(4, 0)), rc.senseRubble(at(4, 0))",
      "false STANDARDZOMBIE@4,0 0.0",
    ],
  ],
  T: ["rc.attackLocation(at(6, 0));", ["rc.senseRubble(at(6, 0))", (1 / 3) * 145]],
  before({ robot }) {
    for (const [letter, health] of Object.entries({ D: 3, s: 2, g: 9 })) robot(letter).health = health;
  },
});

scriptTest(
  "a robot that kills itself runs no further, and one that a teammate kills has no turn",
  "A S V G . . . . . a",
  {
    S: ["rc.attackLocation(at(3, 0));", ["rc.getRobotCount()", 3]],
    V: ['rc.attackLocation(rc.getLocation()); say("alive");'],
    G: ['say("alive");'],
    before({ robot }) {
      for (const letter of "VG") robot(letter).health = 1;
    },
    check: ({ state }) => expect(state.world.robotsOf("A")).toHaveLength(2),
  },
);

scriptTest("build", "% A . S a\n. . . . .", {
  A: [
    ...["TTM", "ARCHON", "FASTZOMBIE", "ZOMBIEDEN"].map((type) => [`rc.build(NONE, ${type});`, "CANT_DO_THAT"]),
    ["rc.build(NONE, TURRET);", "NOT_ENOUGH_RESOURCE"],
    ...["NONE", "OMNI", "NORTH", "WEST"].map((way) => [`rc.build(${way}, GUARD);`, "CANT_MOVE_THERE"]),
    "rc.build(WEST, SCOUT);",
    [`rc.getTeamParts(), rc.getRobotCount(), ${DELAYS}`, "75.0 3 20.0 20.0"],
    ["rc.build(NONE, TURRET);", "NOT_ACTIVE"],
    ["rc.build(EAST, TTM);", "CANT_DO_THAT"],
  ],
  S: ["rc.move(SOUTH);", ["rc.build(WEST, SCOUT);", "CANT_DO_THAT"], ["rc.getTeamParts()", "75.0"]],
  before: ({ state }) => Object.assign(state.world.teams.A, { parts: 100 }),
  check: ordered({ A: [build("scout", "W")], S: [move("S")] }),
});

scriptTest("activate", "n A n n S\n. a . . .", {
  A: [
    "rc.activate(at(0, 0));",
    [DELAYS, "2.0 0.0"],
    ["rc.activate(at(3, 0));", "OUT_OF_RANGE"],
    ["rc.activate(at(0, 1));", "NO_ROBOT_THERE"],
    ["rc.activate(at(1, -1));", "NO_ROBOT_THERE"],
    ...["0, 0", "1, 0", "1, 1"].map((square) => [`rc.activate(at(${square}));`, "CANT_DO_THAT"]),
    ["rc.activate(at(2, 0));", "NOT_ACTIVE"],
    ["rc.senseRobotAtLocation(at(0, 0)).health, rc.getTeamParts()", "60.0 300.0"],
  ],
  S: [["rc.activate(at(99, 0));", "CANT_DO_THAT"]],
  before: ({ robot }) => Object.assign(robot("n"), { health: 5 }),
  check: ordered({ A: [{ do: "activate", at: [0, 0] }] }),
});

scriptTest("repair", "A S n g . G a\n. . . . . . .", {
  A: [
    "rc.move(SOUTH);",
    ["rc.repair(at(5, 0));", "OUT_OF_RANGE"],
    ["rc.repair(at(4, 0));", "NO_ROBOT_THERE"],
    ["rc.repair(at(-1, 0));", "NO_ROBOT_THERE"],
    ...["2, 0", "3, 0", "0, 1"].map((square) => [`rc.repair(at(${square}));`, "CANT_DO_THAT"]),
    "rc.repair(at(1, 0));",
    [`rc.senseRobotAtLocation(at(1, 0)).health, ${DELAYS}`, "59.5 2.0 1.0"],
    ["rc.repair(at(1, 0));", "CANT_DO_THAT"],
    ["rc.repair(at(4, 0));", "NO_ROBOT_THERE"],
    "Clock.yield(); rc.repair(at(1, 0));",
  ],
  S: [["rc.repair(at(99, 0));", "CANT_DO_THAT"], YIELD, ["rc.getHealth()", "60.0"]],
  before: ({ robot }, round) => round === 0 && Object.assign(robot("S"), { health: 58.5 }),
  rounds: 2,
  check: ordered({ A: [move("S"), ...Array(2).fill({ do: "repair", at: [1, 0] })] }),
});

scriptTest("pack and unpack", "A T . a", {
  A: [
    ["rc.pack();", "CANT_DO_THAT"],
    ["rc.unpack();", "CANT_DO_THAT"],
  ],
  T: [
    ["rc.unpack();", "CANT_DO_THAT"],
    "int id = rc.getID(); rc.pack();",
    [`rc.getType(), ${DELAYS}`, "TTM 10.0 10.0"],
    ["rc.pack();", "CANT_DO_THAT"],
    "until(10); rc.move(EAST); rc.unpack();",
    [`rc.getType(), rc.getID() == id, ${DELAYS}`, "TURRET true 12.0 12.0"],
  ],
  rounds: 11,
  check: ordered({ T: [{ do: "pack" }, move("E"), { do: "unpack" }] }),
});
