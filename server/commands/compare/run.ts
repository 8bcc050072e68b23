import { hashOf } from "../../../shared/hash.ts";
import { specify } from "../../../shared/match/spec.ts";
import { distinctNames } from "../../../shared/names.ts";
import { intervalOf, winRateOf } from "../../../shared/tournament/sprt.ts";
import { counted } from "../../../shared/words.ts";
import { loadPack } from "../../games/catalog.ts";
import { findBot, freeze } from "../../match/bot-source.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { newSeed } from "../../secrets.ts";
import type { BatchFlags } from "../batch/flags.ts";
import { playAll } from "../batch/play-all.ts";
import { ProgressBar } from "../batch/progress-bar.ts";
import { batchSettingsOf, replayNamer } from "../batch/setup.ts";
import { faultsInWords } from "../local/report.ts";
import { Comparison } from "./comparison.ts";

/** `margin` is in points of a hundred. */
type Flags = BatchFlags & { margin: number; maxPairs: number };

/** The `compare` command. */
export async function runCompare(gameName: string, given: [string, string], flags: Flags): Promise<void> {
  const pack = await loadPack(gameName, flags.plugin);
  const bots = given.map((bot) => freeze(findBot(bot, Object.keys(pack.bots), flags)));
  await checkBots(bots);
  const names = distinctNames(bots.map(({ name }) => name));
  const { settings, maps } = batchSettingsOf(pack.game, flags);
  const seed = flags.seed ?? newSeed();
  for (const map of maps.length > 0 ? maps : [null]) specify(pack.game, { ...settings, players: names, seed, map });
  const replayFileOf = replayNamer(flags.replays);

  let called = 0;
  function next() {
    if (called === 2 * flags.maxPairs) return undefined;
    const number = called++;
    const [pair, half] = [Math.floor(number / 2), number % 2];
    const seated = <T>(list: T[]) => (half === 0 ? list : list.toReversed());
    const board = { seed: hashOf(`pair ${pair}:${seed}`).slice(0, 32), map: maps[pair % maps.length] };
    return {
      number,
      spec: specify(pack.game, { ...settings, ...board, players: seated(names) }),
      bots: seated(bots),
      replayFile: replayFileOf(`${pair + 1}.${half + 1}`),
    };
  }

  const comparison = new Comparison(flags.margin / 100);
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

  const report = reportOf(gameName, seed, names, comparison);
  console.log(flags.json ? JSON.stringify(report) : formatReport(report, flags.margin));
}

function reportOf(game: string, seed: string, names: string[], comparison: Comparison) {
  const { verdict, pairs, counts, record, faults, isRepetitive } = comparison;
  return {
    game,
    seed,
    bots: names.map((name, bot) => ({ name, faults: faults[bot]! })),
    verdict: verdict ?? ("undecided" as const),
    winRate: winRateOf(counts),
    interval: intervalOf(counts).map((limit) => +limit.toFixed(4)),
    pairs,
    ...record,
    repetitive: isRepetitive,
  };
}

function formatReport(report: ReturnType<typeof reportOf>, margin: number): string {
  const { game, seed, bots, verdict, winRate, interval, pairs, wins, draws, losses } = report;
  const [first, second] = bots.map(({ name }) => name);
  const headline = {
    first: `${first} is stronger than ${second}`,
    second: `${second} is stronger than ${first}`,
    even: `${first} and ${second} are about even: neither wins ${50 + margin}% or more`,
    undecided: `no verdict on ${first} and ${second}; raise --max-pairs or --margin`,
  }[verdict];
  const faults = bots.flatMap(({ name, faults }) => {
    const counts = faultsInWords(faults);
    return counts.length > 0 ? `${name}'s faults: ${counts.join(", ")}` : [];
  });
  return [
    `${game}: ${headline}`,
    `${first}'s win rate is ${percent(winRate)} (95% interval: ${interval.map(percent).join(" to ")})`,
    `${wins} won, ${draws} drawn and ${losses} lost in ${counted(pairs, "pair")}, seed ${seed}`,
    ...faults,
    ...(report.repetitive ? ["Every pair ended exactly alike, so this holds for one board only: vary the map."] : []),
  ].join("\n");
}

const percent = (rate: number) => `${(100 * rate).toFixed(1)}%`;
