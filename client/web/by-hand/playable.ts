import type { Game } from "../../../shared/games/game.ts";
import { games } from "../../../shared/games/index.ts";
import { houseBots } from "../../bots/index.ts";
import type { Bot } from "../../sdk/bot.ts";
import type { Controls, Renderer } from "../renderers/renderer.ts";
import { rendererOf } from "../sources/renderers.ts";

export type Playable = { game: Game; bots: Record<string, Bot>; renderer: Renderer; controls: Controls };

/** The games whose rules are in the page, and whose renderers have controls. */
export async function loadPlayable(): Promise<Playable[]> {
  const loading = Object.entries(games).map(async ([name, versions]) => {
    const renderer = await rendererOf({ game: name, rulesVersion: versions.length });
    if (!renderer.controls) return [];
    const [game, bots] = await Promise.all([versions.at(-1)!(), houseBots[name]!()]);
    return { game: game.default, bots: bots.default, renderer, controls: renderer.controls };
  });
  return (await Promise.all(loading)).flat();
}
