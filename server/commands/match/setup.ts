import type { Game } from "../../../shared/games/game.ts";
import { type MapChoice, type MatchSpec, openMap, specify } from "../../../shared/match/spec.ts";
import { distinctNames } from "../../../shared/names.ts";
import { firmNamesOf, type GamePack } from "../../games/pack.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { newSeed } from "../../secrets.ts";
import type { MatchFlags } from "../flags.ts";
import { settingsOf } from "../local/settings.ts";
import type { ReportFlags } from "./play.ts";

export type Flags = MatchFlags & ReportFlags & { bot: string[]; replay?: string; open?: boolean; watch?: boolean };

export type Setup = { pack: GamePack; spec: MatchSpec; bots: BotSource[] };

/** The match that the flags ask for, with its files as they are now. */
export async function setUp(pack: GamePack, flags: Flags): Promise<Setup> {
  const bots = await findBots(pack, flags);
  const players = distinctNames(bots.map(({ name }) => name));
  const settings = settingsOf(pack.game, flags);
  const seed = flags.seed ?? ownSeedOf(pack.game, settings.map) ?? newSeed();
  return { pack, bots, spec: specify(pack.game, { ...settings, players, seed }) };
}

/** A match of house bots starts sooner if nothing that finds other bots is loaded. */
async function findBots(pack: GamePack, flags: Flags): Promise<BotSource[]> {
  const isHouse = (bot: string) => firmNamesOf(pack).includes(bot);
  if (flags.bot.every(isHouse)) return flags.bot.map((name) => ({ kind: "house", name }));
  const { findBot } = await import("../../match/bot-source.ts");
  return flags.bot.map((bot) => findBot(bot, [pack], flags));
}

function ownSeedOf(game: Game, map: MapChoice | null | undefined): string | undefined {
  return map?.text === undefined ? undefined : game.maps?.ownSeed?.(openMap(game, map, ""));
}
