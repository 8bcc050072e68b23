// Compiles and starts a Java bot with this machine's own JDK.
import { spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { delimiter, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Launch } from "../../../client/sdk/process/tree.ts";
import { listProblems, type Problem } from "../../../shared/code/problem.ts";
import { InputError, messageOf, within } from "../../../shared/errors.ts";
import { JAVA_HELPER, ROBOT_LIBRARY, sourcesOf } from "../../sandbox/jail/java.ts";
import {
  type Built,
  COMPILER_FLAGS,
  findJdk,
  JAVA_FLAGS,
  ROBOT_FLAGS,
  resourceFolders,
  START_CLASS,
} from "../../sandbox/jail/jdk.ts";
import { guestPath } from "../../sandbox/jail/toolchain.ts";
import { listFolder } from "./bot-files.ts";
import { newFolder } from "./copies.ts";
import { isWindows } from "./programs.ts";
import { isRobotFile } from "./robot-package.ts";
import { placeOf, type SourceFile } from "./source-file.ts";

type Compiled = { jar: string; resources: string[]; sources: string[]; stamp: string | undefined };

/** Otherwise a JVM may take a quarter of the machine, and spread a turn's garbage over a third of that. */
const ROBOT_HEAP = ["-Xmx1g", "-Xmn64m"];

/** Under an ASCII locale, Java can open no path with another letter in it, not even its working folder. */
const UTF8_LOCALE = { LC_ALL: "C.UTF-8" };

/** By the folder and the sources that were listed. */
const compiled = new Map<string, Compiled>();

let java: string | undefined;

/** Compiles only if a source has been saved since the last time. Throws an `InputError` for code that is no bot. */
export function launchOfJava(source: SourceFile): Launch {
  const place = placeOf(source);
  const folder = place.botFolder;
  const others = source.folder ? listFolder(folder).map(({ path }) => path) : [];
  const isRobot = isRobotFile(source.file);
  const listed = sourcesOf(relative(folder, source.file).replaceAll(sep, "/"), others, isRobot);
  const key = `${folder}\n${listed}`;
  const last = compiled.get(key);
  if (!last || last.stamp !== stampOf(last.sources))
    compiled.set(
      key,
      within(source.name, () => compile(folder, listed, isRobot)),
    );
  const { jar, resources } = compiled.get(key)!;
  // Java on Windows loses the letters of an argument that the system's code page lacks, so it is given as few as can be.
  const shortened = resources.map((path) => (isWindows() ? relative(place.cwd ?? ".", path) || "." : path));
  const classPath = [jar, ...shortened].join(delimiter);
  const flags = isRobot ? [...JAVA_FLAGS, ...ROBOT_FLAGS, ...ROBOT_HEAP] : JAVA_FLAGS;
  const args = [...flags, "-cp", classPath, START_CLASS, ...source.args];
  return { ...place, command: findJava(), args, ...(isRobot && { env: UTF8_LOCALE }) };
}

function compile(folder: string, listed: string, isRobot: boolean): Compiled {
  const [output, startedAt] = [newFolder(), Date.now()];
  const args = [...JAVA_FLAGS, ...COMPILER_FLAGS, "-cp", output, guestPath("Build.java")];
  const given = [guestPath("Start.java"), JAVA_HELPER, folder, ...(isRobot ? [ROBOT_LIBRARY] : [])];
  const { status, stdout, stderr } = spawnSync(findJava(), [...args, ...given.map(urlOf)], {
    ...{ input: listed, encoding: "utf8" },
    ...{ maxBuffer: Infinity, windowsHide: true },
    env: { ...process.env, ...UTF8_LOCALE },
  });
  if (status !== 0) throw new InputError(`The Java compiler failed: ${stderr}`);
  const built = JSON.parse(stdout) as Built & { problems?: Problem[] };
  if (built.problems) throw new InputError(listProblems(built.problems).join("\n"));
  const jar = join(output, "bot.jar");
  writeFileSync(jar, built.jar, "base64");
  const sources = built.sources.map((path) => join(folder, path));
  const resources = resourceFolders(built).map((path) => join(folder, path));
  // What was saved while the compiler ran may have been read before that.
  const isStale = sources.map(savedAt).some((time = 0) => time > startedAt && time <= Date.now());
  return { jar, resources, sources, stamp: isStale ? undefined : stampOf(sources) };
}

/** Node leaves a few characters in a URL, such as brackets, that Java refuses there. */
const urlOf = (path: string) => pathToFileURL(path).href.replace(/[[\]^|]/g, encodeURIComponent);

const savedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs;

const stampOf = (files: string[]) => files.map(savedAt).join();

function findJava(): string {
  try {
    java ??= join(findJdk().home, "bin", "java");
    return java;
  } catch (error) {
    throw new InputError(`A Java bot cannot be compiled, as ${messageOf(error)}.`);
  }
}
