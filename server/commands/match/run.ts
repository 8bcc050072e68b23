import type { Game } from "../../../shared/games/game.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { Note } from "../../../shared/match/notes.ts";
import { type MapChoice, openMap, specify } from "../../../shared/match/spec.ts";
import { distinctNames } from "../../../shared/names.ts";
import { checkWritable, writeUserFile } from "../../files.ts";
import { loadPack } from "../../games/catalog.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { newSeed } from "../../secrets.ts";
import type { MatchFlags } from "../flags.ts";
import { settingsOf } from "../local/settings.ts";
import { playAndReport, type ReportFlags } from "./play.ts";
import { warmUpSooner } from "./warm-up.ts";

type Flags = MatchFlags & ReportFlags & { bot: string[]; replay?: string; open?: boolean };

/** The `match` command. */
export async function runMatch(gameName: string, flags: Flags): Promise<void> {
  const pack = await loadPack(gameName, flags.plugin);
  const bots = await findBots(Object.keys(pack.bots), flags);
  const players = distinctNames(bots.map(({ name }) => name));
  const settings = settingsOf(pack.game, flags);
  const seed = flags.seed ?? ownSeedOf(pack.game, settings.map) ?? newSeed();
  const spec = specify(pack.game, { ...settings, players, seed });
  if (flags.replay) checkWritable(flags.replay);
  if (bots.every(({ kind }) => kind === "house")) await warmUpSooner();

  const journal: JournalEntry[] = [];
  const keepsJournal = Boolean(flags.replay || flags.open);
  const notes: Note[] = [];
  const result = await playAndReport(pack, spec, bots, flags, {
    keepsJournal,
    entry(entry) {
      if (keepsJournal) journal.push(entry);
    },
    note(note) {
      if (flags.open) notes.push(note);
    },
  });

  if (flags.replay) {
    const { encodeReplay } = await import("../../../shared/replay/file.ts");
    writeUserFile(flags.replay, encodeReplay({ spec, journal, result }));
  }
  if (flags.open) {
    const [{ pageOf }, { showPage }] = await Promise.all([import("../replay/page.ts"), import("../replay/watch.ts")]);
    const page = await pageOf(pack, { spec, journal, result }, { file: flags.replay ?? null, notes });
    console.error(await showPage(page, flags));
  }
}

/** A match of house bots starts sooner if nothing that finds other bots is loaded. */
async function findBots(houseNames: string[], flags: Flags): Promise<BotSource[]> {
  if (flags.bot.every((bot) => houseNames.includes(bot))) return flags.bot.map((name) => ({ kind: "house", name }));
  const [{ findBot }, { checkBots }] = await Promise.all([
    import("../../match/bot-source.ts"),
    import("../../match/offline/checks.ts"),
  ]);
  const bots = flags.bot.map((bot) => findBot(bot, houseNames, flags));
  await checkBots(bots);
  return bots;
}

function ownSeedOf(game: Game, map: MapChoice | null | undefined): string | undefined {
  return map?.text === undefined ? undefined : game.maps?.ownSeed?.(openMap(game, map, ""));
}
