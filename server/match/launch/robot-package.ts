// Finds a RobotPlayer's package on the disk. Nothing else of its repository counts, so that may be of any size.
import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { entryOf } from "../../../shared/code/entry.ts";
import { isRobotPlayer, SeveralPlayers } from "../../../shared/code/robot-player.ts";
import { InputError } from "../../../shared/errors.ts";
import { shellWord } from "../../../shared/shell.ts";
import { isFile, withFile } from "../../files.ts";
import { walkFolder } from "./walk.ts";

/** A home folder that was given by mistake is not searched to its end. */
const SEARCHED_FILES = 50_000;

/** A link may lead to nothing. */
export const textOfFile = (file: string) =>
  isFile(file) ? withFile(basename(file), "read", () => readFileSync(file, "utf8")) : "";

export const isRobotFile = (file: string) => isRobotPlayer(file, textOfFile);

/** A `RobotPlayer.java` that is given as a bot stands for its package, which is this folder. Any other path has none. */
export const packageOf = (path: string) => (isRobotFile(path) ? dirname(path) : undefined);

export const searchFolder = (folder: string) => walkFolder(folder, SEARCHED_FILES);

/** The `RobotPlayer.java` that this folder starts from, if any. Throws an `InputError` for several. */
export function robotPlayerIn(given: string, files = searchFolder(given)): string | undefined {
  const paths = files.map(({ path }) => path);
  if (!paths.some((path) => isRobotFile(join(given, path)))) return undefined;
  try {
    const entry = join(
      given,
      entryOf(paths, (path) => textOfFile(join(given, path))),
    );
    return isRobotFile(entry) ? entry : undefined;
  } catch (error) {
    if (!(error instanceof SeveralPlayers)) throw error;
    const choices = error.folders.map(
      (folder) => `\n  ${shellWord(pathToGive(join(given, folder)).replaceAll(sep, "/"))}`,
    );
    throw new InputError(
      `There are ${choices.length} packages with a RobotPlayer; give one of them:${choices.join("")}`,
    );
  }
}

/** A bare name could be taken for a house bot's or a program's. */
function pathToGive(folder: string): string {
  const path = relative(".", folder);
  if (path.startsWith("..")) return folder;
  return dirname(path) === "." ? `./${path}` : path;
}
