import { houseBots } from "../client/bots/index.ts";
import type { Bot } from "../client/sdk/bot.ts";
import { Refusal } from "../shared/errors.ts";
import type { Game } from "../shared/games/game.ts";
import { games } from "../shared/games/index.ts";
import { quote } from "../shared/input.ts";

/** A game with its house bots, weakest first. */
export type GamePack = { game: Game; bots: Record<string, Bot> };

export const gameNames = () => Object.keys(games);

export async function loadPack(name: string): Promise<GamePack> {
  if (!gameNames().includes(name)) throw unknownGame(name);
  const [game, bots] = await Promise.all([games[name]!(), houseBots[name]!()]);
  return { game: game.default, bots: bots.default };
}

/** Every game at once, for a server. */
export class Catalog {
  readonly packs: readonly GamePack[];

  constructor(packs: readonly GamePack[]) {
    this.packs = packs;
  }

  static async load(): Promise<Catalog> {
    return new Catalog(await Promise.all(gameNames().map(loadPack)));
  }

  pack(name: string): GamePack {
    const pack = this.packs.find(({ game }) => game.name === name);
    if (!pack) throw unknownGame(name);
    return pack;
  }

  game(name: string): Game {
    return this.pack(name).game;
  }

  /** Of all games. No entrant may take one. */
  houseNames(): string[] {
    return [...new Set(this.packs.flatMap(({ bots }) => Object.keys(bots)))];
  }
}

function unknownGame(name: string): Refusal {
  return new Refusal("unknown-game", `There is no game ${quote(name)}; the games are ${gameNames().join(", ")}.`);
}
