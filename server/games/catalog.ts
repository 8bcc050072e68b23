import { houseBots } from "../../client/bots/index.ts";
import { InputError, Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import { games } from "../../shared/games/index.ts";
import { quote } from "../../shared/input.ts";
import type { RulesId } from "../../shared/match/spec.ts";
import { type GamePack, hintsOf } from "./pack.ts";

/** The very version that a match, a tournament or a replay names, or if it names none, the newest. */
export type WantedRules = { game: string; rulesVersion?: number | null | undefined };

/** The games that can be played, each in every version that is loaded. New matches take the newest. */
export class Catalog {
  /** Every version of every game. */
  readonly versions: readonly GamePack[];
  readonly #newest = new Map<string, GamePack>();

  constructor(versions: readonly GamePack[]) {
    this.versions = versions;
    for (const pack of versions) {
      const { name, version } = pack.game;
      if (version > (this.#newest.get(name)?.game.version ?? 0)) this.#newest.set(name, pack);
    }
  }

  /** The built-in games, and the plug-ins in these folders. A command that plays one game names it, to load `only` that. */
  static async load(plugins: readonly string[] = [], only?: string): Promise<Catalog> {
    const builtIn = Object.keys(games).filter((name) => name === (only ?? name));
    const [builtInPacks, pluginPacks] = await Promise.all([
      Promise.all(builtIn.map(loadBuiltIn)),
      loadPlugins(plugins),
    ]);
    return new Catalog([...builtInPacks.flat(), ...pluginPacks]);
  }

  /** The newest version of each game. */
  get packs(): GamePack[] {
    return [...this.#newest.values()];
  }

  has(name: string): boolean {
    return this.#newest.has(name);
  }

  /** The newest version. */
  pack(name: string): GamePack {
    const pack = this.#newest.get(name);
    if (pack) return pack;
    const known = `the games are ${[...new Set([...Object.keys(games), ...this.#newest.keys()])].join(", ")}`;
    throw new Refusal("unknown-game", `There is no game ${quote(name)}; ${known}, and any other needs its --plugin.`);
  }

  game(name: string): Game {
    return this.pack(name).game;
  }

  packFor({ game, rulesVersion }: WantedRules): GamePack {
    if (rulesVersion == null) return this.pack(game);
    const rules = { game, rulesVersion };
    const pack = this.find(rules);
    if (!pack) throw new Refusal("unknown-game", this.whyMissing(rules)!);
    return pack;
  }

  /** A sentence, or `null` if these rules are loaded. */
  whyMissing(rules: RulesId): string | null {
    if (this.find(rules)) return null;
    const { game: name, rulesVersion } = rules;
    const loaded = this.versions.flatMap(({ game }) => (game.name === name ? game.version : [])).sort((a, b) => a - b);
    const has = loaded.length === 0 ? "none" : `version ${loaded.join(" and ")}`;
    const remedy = Object.hasOwn(games, name) ? "upgrade it" : "start it with that version's --plugin";
    return `This needs version ${rulesVersion} of the rules of ${quote(name)}, and this Ringside has ${has}: ${remedy}.`;
  }

  hasHouseBot(rules: WantedRules, name: string): boolean {
    return Object.hasOwn(this.find(rules)?.bots ?? {}, name);
  }

  /** Throws an `InputError` unless the newest version of the game has this house bot. */
  checkHouseBot(game: string, name: string): void {
    const house = Object.keys(this.pack(game).bots);
    if (!house.includes(name)) throw new InputError(`${quote(name)} is no house bot; those are ${house.join(", ")}.`);
  }

  /** Of all games. No entrant may take one. */
  houseNames(): string[] {
    return [...new Set(this.versions.flatMap(({ bots }) => Object.keys(bots)))];
  }

  find({ game: name, rulesVersion }: WantedRules): GamePack | undefined {
    if (rulesVersion == null) return this.#newest.get(name);
    return this.versions.find(({ game }) => game.name === name && game.version === rulesVersion);
  }
}

/** The newest version of one game, for a command, which prints its warnings. */
export async function loadPack(name: string, plugins?: readonly string[]): Promise<GamePack> {
  const pack = (await Catalog.load(plugins, name)).pack(name);
  for (const warning of pack.warnings ?? []) console.error(warning);
  return pack;
}

/** The version of one game that a match or a replay names. */
export const loadPackFor = async (rules: RulesId, plugins?: readonly string[]) =>
  (await Catalog.load(plugins, rules.game)).packFor(rules);

async function loadBuiltIn(name: string): Promise<GamePack[]> {
  const [bots, ...versions] = await Promise.all([houseBots[name]!(), ...games[name]!.map((load) => load())]);
  return versions.map(({ default: game }) => ({ game, refereed: game, bots: bots.default, hints: hintsOf(bots) }));
}

async function loadPlugins(paths: readonly string[]): Promise<GamePack[]> {
  const packs: GamePack[] = [];
  for (const path of paths) {
    const pack = await (await import("./plugins/load.ts")).loadPlugin(path);
    const { name, version } = pack.game;
    const twin = packs.find(({ game }) => game.name === name && game.version === version)?.plugin;
    if (twin?.folder === pack.plugin?.folder) continue;
    if (twin || Object.hasOwn(games, name)) {
      const which = twin ? ` of version ${version}, in ${twin.folder}` : "";
      throw new InputError(`${path}: there is already a game named ${quote(name)}${which}.`);
    }
    packs.push(pack);
  }
  return packs;
}
