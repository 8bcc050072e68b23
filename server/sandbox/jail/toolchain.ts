import { readFileSync } from "node:fs";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { packagePath } from "../../paths.ts";
import { BOT_FOLDER, OWN_FOLDER, type Program } from "./bubblewrap.ts";

/** One language's way into the jail, as this machine has it. */
export type Toolchain = {
  version: string;
  /** The real path of its interpreter. */
  executable: string;
  /** What else of this machine it must see. */
  needs: string[];
  /** Tries to pass each cap, and prints the name of each that holds. */
  probe: Program;
  /** Prints JSON: the code's `problems`, or else whatever `player` needs. */
  compiler(code: BotCode): Program & { input?: string };
  player(code: BotCode, compiled: unknown): Program;
  /** What a bot that ends at once has most likely left out, as the start of a sentence. */
  advice: string;
};

/** Looks for a toolchain. Throws with a clause if there is none. */
export type FindToolchain = () => Toolchain;

export const guestPath = (name: string) => packagePath(`dist/server/sandbox/jail/guest/${name}`);

/** These files of the package, as the jail holds them. */
export const ownFiles = (...paths: string[]) =>
  paths.map((path) => [`${OWN_FOLDER}/${path.split("/").at(-1)}`, readFileSync(path)] as const);

export const botFiles = ({ files }: BotCode) =>
  [...files].map(([path, bytes]) => [`${BOT_FOLDER}/${path}`, bytes] as const);
