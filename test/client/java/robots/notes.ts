// What robots say reaches the viewer, and no flood of theirs passes a limit of Ringside's.
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { z } from "zod";
import { checkAnswerPart } from "../../../../shared/input.ts";
import { sizeOf } from "../../../../shared/json.ts";
import { JOURNAL_LIMIT } from "../../../../shared/match/journal.ts";
import { NOTE_LIMIT } from "../../../../shared/match/notes.ts";
import { MESSAGE_LIMIT } from "../../../../shared/protocol/bot.ts";
import { robotTest } from "../../../support/robots/index.ts";
import { compiledBots } from "../../../support/robots/sources.ts";

robotTest(
  "indicator strings, dots, lines and prints belong to their robot, in the map's coordinates",
  `if (is(SOLDIER)) {
    for (int i = 3; i >= -1; i--) rc.setIndicatorString(i, "string " + i);
    rc.setIndicatorDot(at(-1, 4), 255, 0, 16);
    rc.setIndicatorLine(rc.getLocation(), at(3, 0), 999, -1, 1);
    say("\\"żółw\\" \\\\ 🐢");
    Clock.yield();
    rc.setIndicatorString(1, "changed");
  }`,
  async (play) => {
    const { answers, robot } = await play("A S . a", { rounds: 2 });
    const first = {
      text: 'string 0\nstring 1\nstring 2\n"żółw" \\ 🐢',
      dots: [{ at: [-1, 4], color: "#ff0010" }],
      lines: [{ from: [1, 0], to: [3, 0], color: "#ff0001" }],
    };
    const pieces = [first, { text: "string 0\nchanged\nstring 2" }].map((note) => ({ [robot("S").id]: note }));
    expect(answers.map(({ debug }) => debug.pieces)).toEqual(pieces);
  },
);

robotTest(
  "a robot that was built has its notes under its id in the match, and they name the id that it knows",
  'if (is(ARCHON)) rc.build(EAST, GUARD); else rc.setIndicatorString(0, "I am " + rc.getID());',
  async (play) => {
    const { notes, at } = await play("A . . a", { rounds: 12 });
    expect(notes(at(1, 0))[11].text).toMatch(/^getID\(\) (\d+)\nI am \1$/);
  },
);

const army = (letter, count) => `${`${letter.repeat(50)}\n`.repeat(count / 50)}A${".".repeat(48)}a`;

for (const count of [0, 100]) {
  robotTest(
    `a flood of prints, dots and lines from ${count + 1} stays within the limits on debug`,
    `char[] awkward = new char[5000];
    Arrays.fill(awkward, '\\1');
    String text = new String(awkward);
    MapLocation far = new MapLocation(Integer.MIN_VALUE + 999, Integer.MAX_VALUE);
    for (int i = 0; i < 3; i++) rc.setIndicatorString(i, text);
    for (int i = 0; ; i++) {
      rc.setIndicatorDot(far, 1, 2, 3);
      rc.setIndicatorLine(far, far, 1, 2, 3);
      if (i < 3) System.out.println(text);
    }`,
    async (play) => {
      const [answer] = (await play(army("C", count))).answers;
      const pieces = Object.values(answer.debug.pieces);
      expect(pieces.filter(({ text }) => text.length > 1000)).toHaveLength(count + 1);
      expect(Buffer.byteLength(JSON.stringify(answer))).toBeLessThan(MESSAGE_LIMIT);
      // One robot alone gets all that a piece may have.
      if (count === 0)
        expect(["text", "dots", "lines"].map((name) => pieces[0][name].length)).toEqual([NOTE_LIMIT, 500, 500]);
    },
  );
}

const FLOOD = `for (;; Clock.yield()) {
  if (is(ARCHON) && rc.isCoreReady()) rc.move(rc.canMove(WEST) ? WEST : EAST);
  if (is(SCOUT)) for (int i = 0; i < 20; i++) rc.broadcastMessageSignal(Integer.MIN_VALUE, Integer.MIN_VALUE, 0);
  while (is(TURRET)) { rc.pack(); rc.unpack(); }
}`;

for (const [name, letter, count] of [
  ["signals", "C", 200],
  ["packing and unpacking", "T", 50],
]) {
  robotTest(
    `a flood of ${name} stays within the limit on an action, and later robots still act`,
    FLOOD,
    async (play) => {
      const { answers, did } = await play(army(letter, count));
      expect(sizeOf(answers[0].action)).toBeGreaterThan(90_000);
      expect(did("A")).toEqual(["0 move"]);
    },
  );
}

robotTest("a flood stays within the seat's share of the match, and leaves room for every move", FLOOD, async (play) => {
  // So long a match has 160 characters for each round, so the flood uses up what it may within the rounds played.
  const [rounds, limit] = [100, 200_000];
  const { answers, did } = await play(`T T T T T T\nA . . . . a`, { rounds, map: { rounds: limit } });
  const sizes = answers.map(({ action }) => (action ? sizeOf(action) : 0));
  expect(sizes.at(-1)).toBeLessThan(sizes[0] / 100);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(JOURNAL_LIMIT / 2 / 3);
  expect(did("A")).toHaveLength(rounds / 2);
});

robotTest("more robots speak than an answer may have pieces", 'rc.setIndicatorString(0, "here");', async (play) => {
  const [{ debug }] = (await play(army("G", 1000))).answers;
  expect(Object.keys(debug.pieces)).toHaveLength(1000);
});

robotTest(
  "the library's limits on orders are Ringside's",
  {
    files: {
      "RobotPlayer.java": `import battlecode.ringside.answer.Orders;
        public class RobotPlayer {
          public static void main(String[] args) {
            Orders orders = new Orders(128, 3);
            for (int left = 3; left > 0; left--) {
              orders.beginRound(left);
              for (int i = 0; i < 9000; i++) orders.give(10_000 + i / 9, Map.of("do", "attack", "at", List.of(-i, 1)));
              System.out.println(orders.endRound());
            }
          }
        }`,
    },
  },
  async (_, player) => {
    const printed = execFileSync("java", ["-cp", compiledBots(), player], { encoding: "utf8" });
    const actions = printed
      .replace(/[a-z]+|\d+(?==)/g, '"$&"')
      .replaceAll("=", ":")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const fits = (action) => checkAnswerPart(z.unknown(), action, "action").ok;
    expect([fits(actions[0]), fits([actions[0], "x".repeat(2000)])]).toEqual([true, false]);
    const used = actions.reduce((sum, action) => sum + sizeOf(action), 0) / (JOURNAL_LIMIT / 128);
    expect(used).toBeLessThanOrEqual(1);
    expect(used).toBeGreaterThan(0.99);
  },
);
