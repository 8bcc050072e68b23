import { expect } from "vitest";
import { signal } from "../../../shared/games/zombies/drawing.ts";
import { scriptTest, YIELD } from "./script.ts";

const COUNTS = "rc.getBasicSignalCount(), rc.getMessageSignalCount()";

scriptTest("a turn has room for 5 plain signals and 20 messages", "A S C a", {
  A: [
    ["rc.broadcastSignal(-1);", "CANT_DO_THAT"],
    ["rc.broadcastMessageSignal(1, 2, -1);", "CANT_DO_THAT"],
    "for (int i = 0; i < 5; i++) rc.broadcastSignal(0);",
    ["rc.broadcastSignal(0);", "CANT_DO_THAT"],
    [`${COUNTS}, rc.isCoreReady()`, "5 0 true"],
    "for (int i = 0; i < 20; i++) rc.broadcastMessageSignal(i, i, 0);",
    ["rc.broadcastMessageSignal(1, 2, 0);", "CANT_DO_THAT"],
    [`${COUNTS}, rc.isCoreReady(), rc.isWeaponReady()`, "5 20 false false"],
    YIELD,
    [COUNTS, "0 0"],
  ],
  S: [
    ["rc.broadcastMessageSignal(1, 2, 3);", "CANT_DO_THAT"],
    "rc.broadcastSignal(96);",
    ["rc.getCoreDelay()", 0.05 + 0.03 * 2],
  ],
  C: [["rc.broadcastMessageSignal(Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);", "done"]],
  rounds: 2,
  check({ orders }) {
    expect([orders("A")[0].length, orders("S")[0]]).toEqual([25, [signal(96)]]);
    expect(orders("C")[0]).toEqual([signal(2 ** 31 - 1, [-(2 ** 31), 2 ** 31 - 1])]);
  },
});

scriptTest(
  "a signal reaches others within its radius, from where its sender then stood",
  "A S . G . . . . . a\n. . . . . . . . . .",
  {
    A: [
      "rc.broadcastMessageSignal(1, 2, 8); rc.move(SOUTH); rc.broadcastSignal(10); Clock.yield();",
      ["rc.emptySignalQueue()", "[]"],
    ],
    S: [
      "Signal first = rc.readSignal();",
      ["first, first.getID() == rc.senseRobotAtLocation(at(0, 1)).ID", "A@0,0:1:2 true"],
      YIELD,
      ["rc.readSignal(), rc.readSignal()", "A@0,1 null"],
    ],
    G: ["until(2);", ["rc.emptySignalQueue(), rc.emptySignalQueue()", "[A@0,1] []"]],
    rounds: 3,
  },
);

scriptTest("an enemy's signal is heard in the next round, also from out of sight", "A S . . . . . . . . a", {
  A: [YIELD, "rc.broadcastSignal(1);"],
  S: [
    ["rc.readSignal()", null],
    YIELD,
    "Signal[] heard = rc.emptySignalQueue();",
    ["heard, rc.canSenseRobot(heard[0].getID())", "[B@10,0:-7:8 B@10,0 A@0,0] false"],
  ],
  rival: ({ robot }) => ({ [robot("a").id]: [signal(81, [-7, 8]), signal(80), signal(81)] }),
  rounds: 2,
});

scriptTest("an inbox keeps the newest 1,000", "A S . . . . . . . . a", {
  A: ["for (int i = 0; i < 1020; i++) { until(i / 20); rc.broadcastMessageSignal(i, 0, 1); }"],
  S: [
    "until(52); Signal[] heard = rc.emptySignalQueue();",
    ["heard.length, heard[0], heard[999]", "1000 A@0,0:20:0 A@0,0:1019:0"],
  ],
  rounds: 53,
});
