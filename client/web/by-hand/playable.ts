import type { GameView } from "../../../shared/event/views.ts";
import type { Game } from "../../../shared/games/game.ts";
import { houseBots } from "../../bots/index.ts";
import type { Bot } from "../../sdk/bot.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { rulesOf } from "../sources/file.ts";
import { importServed, rendererOf, urlOf } from "../sources/renderers.ts";

/** With no `bots`, which are secret, the rival plays at random. */
export type Playable = { game: Game; bots: Record<string, Bot> | undefined; renderer: Renderer };

/** Brings a game that can be played by hand into the page. */
export async function loadPlayable({ name, version, byHand }: GameView): Promise<Playable> {
  const rules = { game: name, rulesVersion: version };
  async function loadBots() {
    if (Object.hasOwn(houseBots, name)) return (await houseBots[name]!()).default;
    const sdk = await Promise.all([import("../../sdk/helpers.ts"), import("../../sdk/game.ts")]);
    return (await importServed<(...sdk: unknown[]) => Record<string, Bot>>(urlOf("bots", rules))).default(...sdk);
  }
  const loading = [rulesOf(rules), byHand === "house" ? loadBots() : undefined, rendererOf(rules)] as const;
  const [{ default: game }, bots, renderer] = await Promise.all(loading);
  return { game, bots, renderer };
}
