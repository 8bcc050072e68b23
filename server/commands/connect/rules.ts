import type { Game } from "../../../shared/games/game.ts";
import { games } from "../../../shared/games/index.ts";
import type { Start } from "../../../shared/protocol/bot.ts";
import type { Catalog } from "../../games/catalog.ts";
import { refusingScript, rulesScriptOf } from "../../games/rules-script.ts";

/**
 * The rules for a bot's model, in this process and for another. They must be on this machine, in the match's own
 * version: a plug-in runs with the user's rights, so none is fetched from a server.
 */
export function lentRules(catalog: Catalog, { game, rulesVersion }: Start): { game(): Game; script: string } {
  const pack = catalog.find({ game, rulesVersion });
  if (pack) return { game: () => pack.game, script: rulesScriptOf(pack) };
  const remedy = Object.hasOwn(games, game) ? "upgrade Ringside" : "give connect their folder with --plugin";
  const why = `context.model() needs version ${rulesVersion ?? 1} of the rules of ${game} on this machine: ${remedy}.`;
  return {
    game() {
      throw new Error(why);
    },
    script: refusingScript(why),
  };
}
