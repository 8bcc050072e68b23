import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../../../server/paths.ts";

const COMMON = packagePath("client/java/battlecode/common");
const BRIEF = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/** In place of the library's, so that the package is compiled alone, and as Java 8. */
const METER = `package battlecode.ringside.program;
public class Meter {
  public static int turns;
  public static void endTurn() { turns++; }
  public static int left() { return 7; }
  public static int spent() { return 3; }
}`;

const probeOf = (expressions, members) => `
import static battlecode.common.Direction.*;
import static battlecode.common.RobotType.*;
import battlecode.common.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Probe {
  ${members}
  static MapLocation at(int x, int y) { return new MapLocation(x, y); }
  static List<Object> list(Object... items) { return Arrays.asList(items); }
  static void show(Callable<Object> expression) {
    try {
      System.out.println(Arrays.deepToString(new Object[] {expression.call()}).replaceAll("^.|.$", ""));
    } catch (Exception thrown) {
      System.out.println(thrown.getClass().getSimpleName());
    }
  }
  public static void main(String[] args) {
    ${expressions.map((expression) => `show(() -> ${expression});`).join("\n")}
  }
}`;

/**
 * Runs Java expressions on `battlecode.common`, with one javac and one JVM. Gives each one's value as text, or else the
 * name of what it threw, and the names of the package's class files. `members` are for the expressions to use.
 */
export function probe(expressions, members) {
  const cwd = mkdtempSync(join(tmpdir(), "ringside test-"));
  try {
    writeFileSync(join(cwd, "Meter.java"), METER);
    writeFileSync(join(cwd, "Probe.java"), probeOf(expressions, members));
    const common = readdirSync(COMMON).map((name) => join(COMMON, name));
    const sources = ["Meter.java", "Probe.java", packagePath("test/client/java/common/Surface.java"), ...common];
    const run = (program, args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
    run("javac", [...BRIEF.map((flag) => `-J${flag}`), "--release", "8", "-d", ".", ...sources]);
    const lines = run("java", [...BRIEF, "-cp", ".", "Probe"]).split(/\r?\n/);
    return {
      values: new Map(expressions.map((expression, at) => [expression, lines[at]])),
      classes: readdirSync(join(cwd, "battlecode/common")).map((name) => name.replace(".class", "")),
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
