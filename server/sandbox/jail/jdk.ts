// Compiles and starts Java in the same way in the jail and outside it.
import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import which from "which";

const OLDEST = 11;

/** What `guest/Build.java` prints for a bot that compiles. `root` is the folder in which its packages start. */
export type Built = { jar: string; root: string; sources: string[] };

export const START_CLASS = "ringside.launch.Start";

const UTF8 = ["file", "stdout", "stderr", "sun.stdout", "sun.stderr"].map((name) => `-D${name}.encoding=UTF-8`);

/** The JVM's own messages would pass for the program's. */
export const JAVA_FLAGS = [...UTF8, "-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData"];

/**
 * For a RobotPlayer. Each robot's copy of the code would be optimised afresh, so only the quick compiler runs. The last
 * gives identity hashes in sequence, so that hash tables iterate alike in every run.
 */
export const ROBOT_FLAGS = [
  ...["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=96m"],
  ...["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3"],
];

/** A compiler runs too briefly to gain from being optimised. */
export const COMPILER_FLAGS = ["-XX:TieredStopAtLevel=1", "-Xss8m"];

/** Where `getResourceAsStream` looks, from the bot's folder. The last is where Maven and Gradle keep data. */
export const resourceFolders = ({ root }: Built) =>
  posix.basename(root) === "java" ? [root, ".", posix.join(root, "../resources")] : [root, "."];

/** The JDK whose `javac` is on the PATH. Throws with a clause if there is none that will do. */
export function findJdk(): { home: string; version: string } {
  const javac = which.sync("javac", { nothrow: true });
  if (!javac) throw new Error("no JDK is installed (there is no javac on the PATH)");
  // It may be a link, or a version manager's script, so it is asked where it lives.
  const args = [...UTF8, "-XshowSettings:properties"].map((flag) => `-J${flag}`);
  const { stderr } = spawnSync(javac, [...args, "-version"], { encoding: "utf8", windowsHide: true });
  const [home, version] = ["home", "version"].map((name) => new RegExp(` java\\.${name} = (.+)`).exec(stderr)?.[1]);
  if (!home || !version) throw new Error(`${javac} does not run`);
  if (Number.parseInt(version, 10) < OLDEST) throw new Error(`the JDK is ${version}, and must be ${OLDEST} or later`);
  return { home, version };
}
