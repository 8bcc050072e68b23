// A bot on Battlecode's API is a Java package with a class RobotPlayer.
import { InputError } from "../errors.ts";

/** Gives a file's text. */
export type TextAt = (path: string) => string;

type Code = { entry: string; files: ReadonlyMap<string, Uint8Array> };

export const textIn = (files: Code["files"]) => (path: string) => new TextDecoder().decode(files.get(path));

/** Such a source starts an ordinary bot, which may have an API of its own under Battlecode's names. */
export const runsItself = (text: string) => text.includes("Ringside.run");

export const usesApi = (text: string) => text.includes("battlecode.common") && !runsItself(text);

/** Any other file of that name is an ordinary bot's. */
export const isRobotPlayer = (path: string, textAt: TextAt) =>
  /(^|[\\/])RobotPlayer\.java$/.test(path) && usesApi(textAt(path));

export const isRobotCode = ({ entry, files }: Code) => isRobotPlayer(entry, textIn(files));

/** Throws an `InputError` if the bot that starts from this file cannot play the game. */
export function checkPlays(game: string, entry: string, textAt: TextAt): void {
  if (game !== "zombies" && isRobotPlayer(entry, textAt)) {
    throw new InputError(`A RobotPlayer on Battlecode's API plays only zombies, and not ${game}.`);
  }
}

export const checkCodePlays = (game: string, { entry, files }: Code) => checkPlays(game, entry, textIn(files));

export class SeveralPlayers extends InputError {
  readonly folders: readonly string[];

  constructor(folders: readonly string[]) {
    const count = `There are ${folders.length} packages with a RobotPlayer`;
    super(`${count}, but a zip or a hand-in is one bot; take the folder of just one: ${folders.join(", ")}.`);
    this.folders = folders;
  }
}
