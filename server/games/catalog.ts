import { houseBots } from "../../client/bots/index.ts";
import type { Bot } from "../../client/sdk/bot.ts";
import { InputError, Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import { games } from "../../shared/games/index.ts";
import { quote } from "../../shared/input.ts";
import type { PluginFiles } from "./plugins/folder.ts";

/** A game with its house bots, weakest first. */
export type GamePack = { game: Game; bots: Record<string, Bot>; plugin?: PluginFiles };

const plugins = new Map<string, GamePack>();

export const gameNames = () => [...Object.keys(games), ...plugins.keys()];

/** What another thread or process must give `usePlugins` to have the same games. */
export const pluginFolders = () => [...plugins.values()].map(({ plugin }) => plugin!.folder);

/** Adds the games in these folders to the built-in ones, for this thread. */
export async function usePlugins(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const pack = await (await import("./plugins/load.ts")).loadPlugin(path);
    const { name } = pack.game;
    if (pluginFolders().includes(pack.plugin!.folder)) continue;
    if (gameNames().includes(name)) throw new InputError(`${path}: there is already a game named ${quote(name)}.`);
    plugins.set(name, pack);
  }
}

export async function loadPack(name: string): Promise<GamePack> {
  if (plugins.has(name)) return plugins.get(name)!;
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

  has(name: string): boolean {
    return this.packs.some(({ game }) => game.name === name);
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
  const known = `the games are ${gameNames().join(", ")}`;
  return new Refusal("unknown-game", `There is no game ${quote(name)}; ${known}, and any other needs its --plugin.`);
}
