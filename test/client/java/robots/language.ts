// Rewriting a class must not change what it computes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { robotTest } from "../../../support/robots/index.ts";
import { compiledBots } from "../../../support/robots/sources.ts";

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

/** 14 bytes each, where jumps are short. */
const branches = (count) => lines(count, (at) => `if (x % 7 == ${at % 5}) x += ${at + 200};`);

/** Methods that are too dull to write out. Entries have such generated code, for searches above all. */
const GENERATED = `class Generated {
  static long wideLocals(int seed) {
    ${lines(200, (at) => `long a${at} = seed * ${at}L;`)}
    int last = 0;
    for (int i = 0; i < 3; i++) last += 1000;
    return a0 + a127 + a199 + last;
  }
  static int near(int x) { for (int i = 0; i < 2; i++) { ${branches(1500)} x++; } return x; }
  static int over32K(int x) { for (int i = 0; i < 2; i++) { ${branches(2400)} x++; } return x; }
  static int almost64K(int x) { ${branches(4600)} return x; }
  static void waitsForClock(int x) { while (Clock.getBytecodesLeft() > 1000) x++; ${branches(4600)} }
}`;

robotTest(
  "a bot that uses the language widely computes the same, rewritten or not",
  {
    run: "Generated.waitsForClock(0); Language.main(null);",
    files: {
      "Language.java": readFileSync(new URL("Language.java", import.meta.url), "utf8"),
      "Generated.java": GENERATED,
    },
  },
  async (play, player) => {
    const main = player.replace("RobotPlayer", "Language");
    const plain = execFileSync("java", ["-cp", compiledBots(), main], { encoding: "utf8" }).trim().split(/\r?\n/);
    expect(plain.at(-1)).toBe("end");
    expect((await play("A . a", { rounds: 20 })).said("A")).toEqual(plain);
  },
);
