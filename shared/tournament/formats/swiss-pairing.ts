import type { Position } from "../state.ts";
import { circleRound, type League, type LeagueTable, type Pair } from "./league.ts";

/** How many pairs `pairBySearch` tries before it allows one more repeat. */
const SEARCH_STEPS = 2000;

/** From the top down, each takes the nearest one that it has not met. The bye picks first, from the bottom up. */
export function pairFreely(league: LeagueTable, field: Position[]): Pair[] {
  const isNew = (a: Position, b: Position) => timesMet(league, a, b) === 0;
  const table = tableOf(league, field);
  const byes: Pair[] = [];
  if (table.length % 2 === 1) {
    const theBye = league.points.length;
    const [resting] = table.splice(
      table.findLastIndex((position) => isNew(position, theBye)),
      1,
    );
    byes.push([resting!, theBye]);
  }
  const waiting = folded(table, league.points);
  const pairs: Pair[] = [];
  const stuck: Position[] = [];
  while (waiting.length > 0) {
    const position = waiting.shift()!;
    const nearest = waiting.findIndex((other) => isNew(position, other));
    if (nearest < 0) stuck.push(position);
    else pairs.push([position, waiting.splice(nearest, 1)[0]!]);
  }
  // Everyone has yet to meet at least half the field, so some pair can always split up to take two who are stuck.
  pairs.unshift(...byes);
  while (stuck.length > 0) {
    const [a, b] = stuck.splice(0, 2) as Pair;
    const fits = ([c, d]: Pair) => isNew(a, c) && isNew(b, d);
    const lowest = pairs.findLastIndex(([c, d]) => fits([c, d]) || fits([d, c]));
    const [c, d] = fits(pairs[lowest]!) ? pairs[lowest]! : pairs[lowest]!.toReversed();
    pairs.splice(lowest, 1, [a, c!], [b, d!]);
  }
  return pairs;
}

/** Among those level on points, sets the upper half beside the lower. The last of an odd number meets those below. */
function folded(table: Position[], points: number[]): Position[] {
  const order: Position[] = [];
  while (order.length < table.length) {
    const start = order.length;
    if (start % 2 === 1) {
      order.push(table[start]!);
      continue;
    }
    let end = start;
    while (end < table.length && points[table[end]!] === points[table[start]!]) end++;
    const level = table.slice(start, end);
    const half = level.length >> 1;
    for (let i = 0; i < half; i++) order.push(level[i]!, level[half + i]!);
    order.push(...level.slice(2 * half));
  }
  return order;
}

/** Takes from the `unused` rounds of a round robin the one whose pairs are closest on points. */
export function pairFromCircle(league: League, unused: Pair[][]): Pair[] {
  const [{ size }, { points }] = [league, league.table()];
  if (unused.length === 0) unused.push(...Array.from({ length: size - 1 }, (_, round) => circleRound(size, round)));
  const gap = (pairs: Pair[]) => pairs.reduce((sum, [a, b]) => sum + ((points[a] ?? 0) - (points[b] ?? 0)) ** 2, 0);
  const gaps = unused.map(gap);
  return unused.splice(gaps.indexOf(Math.min(...gaps)), 1)[0]!;
}

/**
 * For a field that has shrunk too far for `pairFreely` to be sure of its way. It pairs in the same order, but goes back
 * on its choices until as few as it can find meet again.
 */
export function pairBySearch(league: LeagueTable, field: Position[]): Pair[] {
  const { points } = league;
  const table = tableOf(league, field);
  const hasBye = table.length % 2 === 1;
  const order = hasBye ? [points.length, ...folded(table, points)] : folded(table, points);
  const fewest = Math.min(...order.flatMap((a, at) => order.slice(0, at).map((b) => timesMet(league, a, b))));
  let steps = 0;

  function search([position, ...others]: Position[], repeats: number): Pair[] | undefined {
    if (position === undefined) return [];
    const costOf = (other: Position) => timesMet(league, position, other) - fewest;
    const nearest = position === points.length ? others.toReversed() : others;
    for (const other of nearest.toSorted((a, b) => costOf(a) - costOf(b))) {
      if (costOf(other) > repeats || steps++ > SEARCH_STEPS) break;
      const rest = search(
        others.filter((one) => one !== other),
        repeats - costOf(other),
      );
      if (rest) return [[position, other], ...rest];
    }
    return undefined;
  }

  for (let repeats = 0; ; repeats++, steps = 0) {
    const pairs = search(order, repeats);
    if (pairs) return pairs;
  }
}

const tableOf = ({ points }: LeagueTable, field: Position[]) => field.toSorted((a, b) => points[b]! - points[a]!);

const timesMet = ({ meetings }: LeagueTable, a: Position, b: Position) =>
  meetings[Math.min(a, b)]!.reduce((sum, { opponent }) => sum + Number(opponent === Math.max(a, b)), 0);
