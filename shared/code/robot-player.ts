// A bot on Battlecode's API is a Java package with a class RobotPlayer.
import { InputError } from "../errors.ts";

/** Gives a file's text. */
export type TextAt = (path: string) => string;

type Files = ReadonlyMap<string, Uint8Array>;

export const textIn = (files: Files) => (path: string) => new TextDecoder().decode(files.get(path));

/** Any other file of that name is an ordinary bot's. */
export const isRobotPlayer = (path: string, textAt: TextAt) =>
  /(^|[\\/])RobotPlayer\.java$/.test(path) && textAt(path).includes("battlecode.common");

export const isRobotCode = ({ entry, files }: { entry: string; files: Files }) => isRobotPlayer(entry, textIn(files));

export class SeveralPlayers extends InputError {
  readonly folders: readonly string[];

  constructor(folders: readonly string[]) {
    const count = `There are ${folders.length} packages with a RobotPlayer`;
    super(`${count}, but a zip or a hand-in is one bot; take the folder of just one: ${folders.join(", ")}.`);
    this.folders = folders;
  }
}
