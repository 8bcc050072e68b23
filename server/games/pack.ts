import { NEWCOMERS } from "../../client/bots/index.ts";
import type { Bot } from "../../client/sdk/bot.ts";
import type { Game } from "../../shared/games/game.ts";
import type { PluginFiles } from "./plugins/folder.ts";
import type { Namesake } from "./plugins/namesakes.ts";

/** One version of a game's rules, with its house bots, weakest first. */
export type GamePack = {
  game: Game;
  /**
   * The same rules, as a referee plays them: all that a plug-in returns is checked. Stored matches are shown
   * unchecked, so that a check that is added later hides none of them.
   */
  refereed: Game;
  bots: Record<string, Bot>;
  /** By house bot: what it does better than those before it. */
  hints?: ReadonlyMap<string, string>;
  plugin?: PluginFiles;
  /** Whether a plug-in's house bots export `secret = true`. Their file is then sent nowhere. */
  hasSecretBots?: boolean;
  /** Of a plug-in that has a model: its rules as they were loaded, in one script. */
  linkedRules?: string;
  /** The members that are hidden from `game`, as the plug-in means something else by them. */
  namesakes?: Namesake[];
  /** For a plug-in's author: the members of its game that Ringside ignores, perhaps against the author's wish. */
  warnings?: string[];
};

/** Of a game's house bots, those whose name a user's file or program never takes. */
export const firmNamesOf = ({ bots, plugin }: Pick<GamePack, "bots" | "plugin">): string[] =>
  Object.keys(bots).filter((name) => plugin || !NEWCOMERS.includes(name));

/** From what a module of house bots exports as `hints`. An older plug-in may have anything under that name. */
export function hintsOf({ hints }: { hints?: unknown }): Map<string, string> {
  return new Map(Object.entries(hints ?? {}).filter(([, hint]) => typeof hint === "string"));
}
