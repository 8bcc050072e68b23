import { hashOf } from "../../../shared/hash.ts";
import { type MapChoice, specify } from "../../../shared/match/spec.ts";
import { distinctNames } from "../../../shared/names.ts";
import { winRateOf } from "../../../shared/rating/sprt.ts";
import { counted } from "../../../shared/words.ts";
import { loadPack } from "../../games/catalog.ts";
import { findBot, freeze } from "../../match/bot-source.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { newSeed } from "../../secrets.ts";
import type { BatchFlags } from "../batch/flags.ts";
import { mapsThatFit } from "../batch/maps.ts";
import { matchCommands } from "../batch/match-command.ts";
import { playAll } from "../batch/play-all.ts";
import { ProgressBar } from "../batch/progress-bar.ts";
import { batchSettingsOf, replayNamer } from "../batch/setup.ts";
import { Comparison } from "./comparison.ts";
import { formatReport, percent, reportOf } from "./report.ts";

/** `margin` is in points of a hundred. */
type Flags = BatchFlags & { margin: number; maxPairs: number };

/** The `compare` command. */
export async function runCompare(game: string, given: [string, string], flags: Flags): Promise<void> {
  const pack = await loadPack(game, flags.plugin);
  const bots = given.map((bot) => freeze(findBot(bot, [pack], flags)));
  await checkBots(bots, pack.game.name);
  const names = distinctNames(bots.map(({ name }) => name));
  const { settings, maps: found } = batchSettingsOf(pack.game, flags);
  const seed = flags.seed ?? newSeed();
  const check = (map: MapChoice | undefined) => specify(pack.game, { ...settings, players: names, seed, map });
  const maps = mapsThatFit(found, check);
  if (maps.length === 0) check(undefined);
  const replayFileOf = replayNamer(flags.replays);

  function boardOf(number: number) {
    const [pair, seat] = [Math.floor(number / 2), number % 2];
    const seated = <T>(list: T[]) => (seat === 0 ? list : list.toReversed());
    return { pair, seat, seated, seed: hashOf(`pair ${pair}:${seed}`).slice(0, 32), ...maps[pair % maps.length] };
  }

  let called = 0;
  function next() {
    if (called === 2 * flags.maxPairs) return undefined;
    const number = called++;
    const { pair, seat, seated, seed, map } = boardOf(number);
    return {
      number,
      spec: specify(pack.game, { ...settings, seed, map, players: seated(names) }),
      bots: seated(bots),
      replayFile: replayFileOf(`${pair + 1}.${seat + 1}`),
    };
  }

  const comparison = new Comparison({ margin: flags.margin / 100, maps: maps.length, maxPairs: flags.maxPairs });
  const progress = new ProgressBar();
  try {
    for await (const match of playAll(pack, next, flags.jobs)) {
      comparison.add(match.number, match.result);
      progress.remarkOn(match);
      const { pairs, counts, verdict } = comparison;
      const share = Math.max(comparison.progress, pairs / flags.maxPairs);
      if (pairs > 0) progress.show(share, `${counted(pairs, "pair")}, ${names[0]} at ${percent(winRateOf(counts))}`);
      if (verdict) break;
    }
  } finally {
    progress.stop();
  }

  const commandFor = matchCommands(game, flags);
  function matchOf(number: number) {
    const { seat, seated, seed, map, argument } = boardOf(number);
    return { map: map?.name ?? null, seed, seat, command: commandFor({ bots: seated(given), map: argument, seed }) };
  }
  const report = reportOf({ game, seed, names, maps: maps.map(({ map }) => map.name), matchOf }, comparison);
  const isHouse = bots.map(({ kind }) => kind === "house");
  console.log(flags.json ? JSON.stringify(report) : formatReport(report, flags.margin, isHouse));
}
