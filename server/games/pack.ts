import type { Bot } from "../../client/sdk/bot.ts";
import type { Game } from "../../shared/games/game.ts";
import type { PluginFiles } from "./plugins/folder.ts";

/** One version of a game's rules, with its house bots, weakest first. */
export type GamePack = {
  game: Game;
  /**
   * The same rules, as a referee plays them: all that a plug-in returns is checked. Stored matches are shown
   * unchecked, so that a check that is added later hides none of them.
   */
  refereed: Game;
  bots: Record<string, Bot>;
  plugin?: PluginFiles;
};
