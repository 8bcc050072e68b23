import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../../../shared/games/game.ts";
import { REPLAY_EXTENSION } from "../../../shared/replay/file.ts";
import { checkWritable, withFile } from "../../files.ts";
import { settingsOf } from "../local/settings.ts";
import type { BatchFlags } from "./flags.ts";
import { findMaps } from "./maps.ts";

/** What all the matches share, and the maps that they take in turn. */
export function batchSettingsOf(game: Game, { map, ...flags }: Omit<BatchFlags, "jobs">) {
  const { options, clock, budgetFactor } = settingsOf(game, flags);
  return { settings: { options, clock, budgetFactor }, maps: findMaps(game, map) };
}

/** Makes the folder, if there is to be one, and gives the way to name a file in it. */
export function replayNamer(folder: string | undefined): (name: string) => string | undefined {
  if (folder === undefined) return () => undefined;
  const fileOf = (name: string) => join(folder, `${name}${REPLAY_EXTENSION}`);
  withFile(folder, "make", () => mkdirSync(folder, { recursive: true }));
  checkWritable(fileOf("any"));
  return fileOf;
}
