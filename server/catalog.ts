import { houseBots } from "../client/bots/index.ts";
import type { Bot } from "../client/sdk/bot.ts";
import { InputError } from "../shared/errors.ts";
import type { Game } from "../shared/games/game.ts";
import { games } from "../shared/games/index.ts";
import { quote } from "../shared/input.ts";

/** A game with its house bots, weakest first. */
export type GamePack = { game: Game; bots: Record<string, Bot> };

export const gameNames = () => Object.keys(games);

export async function loadPack(name: string): Promise<GamePack> {
  if (!gameNames().includes(name)) {
    throw new InputError(`There is no game ${quote(name)}; the games are ${gameNames().join(", ")}.`);
  }
  const [game, bots] = await Promise.all([games[name]!(), houseBots[name]!()]);
  return { game: game.default, bots: bots.default };
}
