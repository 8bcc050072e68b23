import type { Game } from "../../../shared/games/game.ts";
import { games } from "../../../shared/games/index.ts";
import type { RulesId } from "../../../shared/match/spec.ts";

/** The text of one of the parts that `playerPage` puts in a page. */
export const held = (id: string) => document.getElementById(id)?.textContent ?? "";

/** The player has the built-in games' rules, and the page holds a plug-in's. */
export async function heldRules({ game, rulesVersion }: RulesId): Promise<Game> {
  const builtIn = Object.hasOwn(games, game) ? games[game]![rulesVersion - 1] : undefined;
  if (held("rules")) return (await import(/* @vite-ignore */ held("rules"))).default;
  if (builtIn) return (await builtIn()).default;
  throw new Error(`The rules of ${game} need more than a browser has, so this page cannot work out views and actions.`);
}
