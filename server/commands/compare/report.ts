import { intervalOf, winRateOf } from "../../../shared/rating/sprt.ts";
import { counted } from "../../../shared/words.ts";
import { formatTable } from "../local/columns.ts";
import { faultsInWords } from "../local/faults.ts";
import type { Comparison, Outcome } from "./comparison.ts";

/** With no map to go by, the first losses are as good as any. */
const LOSSES_WITHOUT_MAPS = 3;

/** `seat` is the first bot's. */
type Match = { map: string | null; seed: string; seat: number; command: string };

type Compared = { game: string; seed: string; names: string[]; maps: string[]; matchOf(number: number): Match };

type Report = ReturnType<typeof reportOf>;

export function reportOf({ game, seed, names, maps, matchOf }: Compared, comparison: Comparison) {
  const { verdict, pairs, counts, outcomes, faults, isRepetitive } = comparison;
  const none = (): Record<Outcome, number> => ({ wins: 0, draws: 0, losses: 0 });
  const [record, byMap] = [none(), new Map(maps.map((map) => [map, none()]))];
  const lost = outcomes.flatMap((outcome, number) => {
    const match = matchOf(number);
    record[outcome]++;
    if (match.map !== null) byMap.get(match.map)![outcome]++;
    return outcome === "losses" ? match : [];
  });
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
    maps: [...byMap].map(([map, own]) => ({ map, ...own })),
    lost,
  };
}

/** `isHouse` is by bot. */
export function formatReport(report: Report, margin: number, isHouse: readonly boolean[]): string {
  const { game, seed, bots, verdict, winRate, interval, pairs, wins, draws, losses, maps } = report;
  const [first, second] = bots.map(({ name }) => name);
  const headline = {
    first: `${first} is stronger than ${second}`,
    second: `${second} is stronger than ${first}`,
    even: `${first} and ${second} are about even: neither wins ${50 + margin}% or more`,
    undecided: `no verdict on ${first} and ${second}; raise --max-pairs or --margin`,
  }[verdict];
  const faults = bots.flatMap(({ name, faults }, bot) => {
    const counts = isHouse[bot] ? [] : faultsInWords(faults);
    return counts.length > 0 ? `${name}'s faults: ${counts.join(", ")}` : [];
  });
  const repeats =
    maps.length > 1
      ? `On each map every pair ended exactly alike, so this holds for these ${maps.length} boards only.`
      : "Every pair ended exactly alike, so this holds for one board only: vary the map.";
  const summary = [
    `${game}: ${headline}`,
    `${first}'s win rate is ${percent(winRate)} (95% interval: ${interval.map(percent).join(" to ")})`,
    `${wins} won, ${draws} drawn and ${losses} lost in ${counted(pairs, "pair")}, seed ${seed}`,
    ...faults,
    ...(report.repetitive ? [repeats] : []),
  ];
  const sections = [summary.join("\n"), formatMaps(report), formatLosses(report)].filter(Boolean).join("\n\n");
  // The verdict is what one looks for, and a long report takes it off the screen.
  return sections.split("\n").length > 24 ? `${sections}\n\n${summary.slice(0, 2).join("\n")}` : sections;
}

const worstFirst = ({ maps }: Report) => maps.toSorted((a, b) => a.wins - a.losses - (b.wins - b.losses));

function formatMaps(report: Report): string {
  if (report.maps.length < 2) return "";
  const played = worstFirst(report).filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  const rows = played.map(({ map, wins, draws, losses }) => [map, wins, draws, losses]);
  const table = formatTable([["Map", "Won", "Drawn", "Lost"], ...rows]);
  const unplayed = report.maps.length - played.length;
  return unplayed > 0 ? `${table}\n--max-pairs came before ${counted(unplayed, "map")} had a turn.` : table;
}

function formatLosses(report: Report): string {
  const { bots, lost, maps } = report;
  if (lost.length === 0) return "";
  const order = new Map(worstFirst(report).map(({ map }, place) => [map, place]));
  const shown =
    maps.length > 0
      ? lost.toSorted((a, b) => order.get(a.map!)! - order.get(b.map!)!)
      : lost.slice(0, LOSSES_WITHOUT_MAPS);
  return [
    `To play ${bots[0]!.name}'s losses again (add --open to watch):`,
    ...shown.map(({ command }) => `  ${command}`),
    ...(shown.length < lost.length ? [`  and ${lost.length - shown.length} more, which --json lists`] : []),
  ].join("\n");
}

export const percent = (rate: number) => `${(100 * rate).toFixed(1)}%`;
