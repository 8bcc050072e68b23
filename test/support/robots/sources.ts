// Small RobotPlayers, written beside their tests, and compiled all at once with the library.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { packagePath } from "../../../server/paths.ts";
import { COMPILER_FLAGS } from "../../../server/sandbox/jail/jdk.ts";

/** What the library adds to both coordinates. */
const ORIGIN = 200;

/** For every bot. `at` takes the map's coordinates, and `say` prints them. */
const KIT = `
  static RobotController rc;
  static boolean is(RobotType type) { return rc.getType() == type; }
  static MapLocation at(int x, int y) { return new MapLocation(${ORIGIN} + x, ${ORIGIN} + y); }
  static void until(int round) { while (rc.getRoundNum() < round) Clock.yield(); }
  static void say(Object... values) { System.out.println(kit.Words.of(values)); }`;

const WORDS = `package kit;
import battlecode.common.*;

public class Words {
  public static String of(Object[] values) {
    StringBuilder words = new StringBuilder();
    for (Object value : values) words.append(words.length() > 0 ? " " : "").append(word(value));
    return words.toString();
  }

  static Object word(Object value) {
    if (value instanceof Object[]) return "[" + of((Object[]) value) + "]";
    if (value instanceof MapLocation) return (((MapLocation) value).x - ${ORIGIN}) + "," + (((MapLocation) value).y - ${ORIGIN});
    if (value instanceof RobotInfo) return ((RobotInfo) value).type + "@" + word(((RobotInfo) value).location);
    if (value instanceof GameActionException) return ((GameActionException) value).getType();
    if (value instanceof Throwable) return value.getClass().getSimpleName();
    if (!(value instanceof Signal)) return value;
    Signal signal = (Signal) value;
    int[] message = signal.getMessage();
    return signal.getTeam() + "@" + word(signal.getLocation()) + (message == null ? "" : ":" + message[0] + ":" + message[1]);
  }
}`;

const IMPORTS =
  "import battlecode.common.*; import java.util.*; " +
  "import static battlecode.common.Direction.*; import static battlecode.common.RobotType.*;";

/** `run` starts on line 1, so that its own lines are those of the file. */
const playerOf = ({ run, members = "" }) =>
  `public class RobotPlayer { public static void run(RobotController given) throws Exception { rc = given; if (true) { ${run}
  } for (;;) Clock.yield(); }
  ${members}
  ${KIT}
}`;

const waiting = new Map();
let count = 0;
let folder;
let hasFailed = false;

/**
 * Gives the name of a new RobotPlayer. `bot` is the statements of its `run`, after which it idles, or `{ run, members,
 * files }`. `files` are by path within its package, get their package lines, and may replace RobotPlayer.java.
 */
export function declareBot(bot) {
  const name = `bot${++count}`;
  const parts = typeof bot === "string" ? { run: bot } : bot;
  for (const [file, text] of Object.entries({ "RobotPlayer.java": playerOf(parts), ...parts.files })) {
    const path = `${name}/${file}`;
    waiting.set(path, `package ${dirname(path).replaceAll("/", ".")}; ${IMPORTS} ${text.replaceAll("$BOT", name)}`);
  }
  return `${name}.RobotPlayer`;
}

/** The folder that has the classes of the library, and of every bot that has been declared. */
export function compiledBots() {
  if (hasFailed) throw new Error("The bots did not compile, as an earlier test shows.");
  folder ??= mkdtempSync(join(tmpdir(), "ringside test-"));
  if (waiting.size === 0) return folder;
  waiting.set("kit/Words.java", WORDS);
  for (const [path, text] of waiting) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const sources = [packagePath("test/support/robots/Host.java"), ...waiting.keys()];
  waiting.clear();
  const flags = [...COMPILER_FLAGS, "-XX:+UseSerialGC"].map((flag) => `-J${flag}`);
  const options = ["-g", "-proc:none", "-encoding", "UTF-8", "-sourcepath", packagePath("dist/java"), "-d", "."];
  const { status, stderr } = spawnSync("javac", [...flags, ...options, ...sources], { cwd: folder, encoding: "utf8" });
  hasFailed = status !== 0;
  if (hasFailed) throw new Error(`The bots did not compile:\n${stderr}`);
  return folder;
}

export function removeBots() {
  if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folder = undefined;
  hasFailed = false;
}
