import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderOf } from "../../../shared/code/entry.ts";
import { languageOf } from "../../../shared/code/languages.ts";
import { isRobotCode } from "../../../shared/code/robot-player.ts";
import { javaFilesIn } from "../../files.ts";
import { packagePath } from "../../paths.ts";
import { BOT_FOLDER, OWN_FOLDER } from "./bubblewrap.ts";
import { type Built, COMPILER_FLAGS, findJdk, JAVA_FLAGS, ROBOT_FLAGS, resourceFolders, START_CLASS } from "./jdk.ts";
import { type Caps, capsOf, PROBED_CAPS, USUAL_CAPS } from "./limits.ts";
import { linkedFrom } from "./mounts.ts";
import { botFiles, guestPath, ownFiles, type Toolchain } from "./toolchain.ts";

export const JAVA_HELPER = packagePath("client/starters/java/Ringside.java");

/** The sources of Battlecode's API, and of what plays it. */
export const ROBOT_LIBRARY = packagePath("dist/java");

/** By default a JVM starts threads by the number of cores. */
const SMALL = ["-XX:+UseSerialGC", "-XX:ActiveProcessorCount=2", "-XX:-CreateCoredumpOnCrash"];

const LIBRARY_FOLDER = `${OWN_FOLDER}/library`;

const libraryFiles = () =>
  javaFilesIn(ROBOT_LIBRARY).map(
    (path) => [`${LIBRARY_FOLDER}/${path}`, readFileSync(join(ROBOT_LIBRARY, path))] as const,
  );

export function findJava(): Toolchain {
  const { home, version } = findJdk();
  const executable = join(home, "bin/java");
  const jailed = ["-Duser.home=/tmp", "-Dringside.jailed=true"];
  const java = (caps: Caps) => [executable, ...JAVA_FLAGS, ...SMALL, ...caps.javaFlags, ...jailed];
  // The class path would otherwise be the bot's folder.
  const tool = [...java(USUAL_CAPS), ...COMPILER_FLAGS, "-cp", OWN_FOLDER];
  const folders = ["lib", "conf"].map((folder) => join(home, folder));
  const jar = `${OWN_FOLDER}/bot.jar`;
  return {
    version,
    executable,
    needs: [...folders, ...folders.flatMap(linkedFrom), join(home, "release")],
    probe: {
      command: [...tool, `${OWN_FOLDER}/Probe.java`, ...PROBED_CAPS],
      files: new Map(ownFiles(guestPath("Probe.java"))),
    },
    compiler: (code) => {
      const isRobot = isRobotCode(code);
      const own = ownFiles(guestPath("Build.java"), guestPath("Start.java"), JAVA_HELPER);
      return {
        command: [...tool, ...own.map(([path]) => path), BOT_FOLDER, ...(isRobot ? [LIBRARY_FOLDER] : [])],
        input: sourcesOf(code.entry, code.files.keys(), isRobot),
        files: new Map([...own, ...(isRobot ? libraryFiles() : []), ...botFiles(code)]),
      };
    },
    player: (code, compiled) => {
      const [built, caps] = [compiled as Built, capsOf(code)];
      const classPath = [jar, ...resourceFolders(built).map((folder) => join(BOT_FOLDER, folder))];
      return {
        command: [...java(caps), ...(isRobotCode(code) ? ROBOT_FLAGS : []), "-cp", classPath.join(":"), START_CLASS],
        files: new Map([[jar, Buffer.from(built.jar, "base64")], ...botFiles(code)]),
        caps,
      };
    },
    advice: "Its main must call Ringside.run",
  };
}

/** A starter has a copy of the library for its editor, and a repository may have the old engine's sources. */
const LIBRARY_COPY = /(^|\/)(battlecode\/|scala\/Int\.java$)/;

/** What `Build.java` reads: a path on each line, and the entry's first. A RobotPlayer has only its own folder's. */
export function sourcesOf(entry: string, paths: Iterable<string>, isRobot: boolean): string {
  const folder = folderOf(entry);
  const isOwn = (path: string) => path.startsWith(folder) && !LIBRARY_COPY.test(path.slice(folder.length));
  const sources = [...new Set([entry, ...paths])].filter((path) => languageOf(path) === "java");
  return (isRobot ? sources.filter(isOwn) : sources).join("\n");
}
