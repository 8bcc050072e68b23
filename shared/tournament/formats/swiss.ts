import type { Position } from "../schedule.ts";
import type { Format } from "../standings.ts";
import { circleRounds, League, type Pair } from "./league.ts";

export const swiss: Format = (schedule) => {
  const league = new League(schedule, 1);
  const { points, meetings } = league;
  const rounds = schedule.spec.swissRounds ?? Math.ceil(Math.log2(points.length));
  // Past half the field, free pairing can leave a later round with no way to avoid a repeat.
  const pairRound = rounds <= league.size / 2 ? () => pairFreely(league) : pairFromCircle(league);
  const firstSeats = new Array<number>(league.size).fill(0);

  function seated(pair: Pair): Pair {
    if (pair.some((position) => league.isBye(position))) return pair;
    const [first, second] = schedule.seatByLot(pair).sort((a, b) => firstSeats[a]! - firstSeats[b]!) as Pair;
    firstSeats[first]!++;
    firstSeats[second]!--;
    return [first, second];
  }

  for (let round = 0, isKnown = true; round < rounds; round++) {
    if (isKnown) isKnown = league.playRound(pairRound().map(seated));
    else league.announceRound();
  }
  // A bye counts as an opponent with the entrant's own points.
  const buchholz = meetings.map((own, position) =>
    own.reduce((sum, { opponent }) => sum + (points[opponent] ?? points[position]!), 0),
  );
  return league.ranking({
    key: "opponentsPoints",
    title: "Opponents' points",
    name: "opponents' points",
    value: (position) => buchholz[position]!,
  });
};

/** From the top down, each takes the nearest one that it has not met. The bye picks first, from the bottom up. */
function pairFreely(league: League): Pair[] {
  const isNew = (a: Position, b: Position) =>
    !league.meetings[Math.min(a, b)]!.some(({ opponent }) => opponent === Math.max(a, b));
  const table = league.points.map((_, position) => position).sort((a, b) => league.points[b]! - league.points[a]!);
  const byes: Pair[] = [];
  if (table.length < league.size) {
    const theBye = table.length;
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
    const level = table.slice(start).filter((position) => points[position] === points[table[start]!]);
    const half = level.length >> 1;
    for (let i = 0; i < half; i++) order.push(level[i]!, level[half + i]!);
    order.push(...level.slice(2 * half));
  }
  return order;
}

/** Takes the rounds of a round robin, each time the unused one whose pairs are closest on points. */
function pairFromCircle({ size, points }: League): () => Pair[] {
  let unused: Pair[][] = [];
  const gap = (pairs: Pair[]) => pairs.reduce((sum, [a, b]) => sum + ((points[a] ?? 0) - (points[b] ?? 0)) ** 2, 0);
  return () => {
    if (unused.length === 0) unused = circleRounds(size);
    const gaps = unused.map(gap);
    return unused.splice(gaps.indexOf(Math.min(...gaps)), 1)[0]!;
  };
}
