import type { Position } from "../schedule.ts";
import type { Format } from "../standings.ts";
import { League, type Pair } from "./league.ts";
import { pairBySearch, pairFreely, pairFromCircle } from "./swiss-pairing.ts";

export const swiss: Format = (schedule) => {
  const league = new League(schedule, 1);
  const { points, meetings } = league;
  const rounds = schedule.spec.swissRounds ?? Math.ceil(Math.log2(points.length));
  const nextOfCircle = pairFromCircle(league);
  const firstSeats = new Array<number>(league.size).fill(0);

  function pairsOf(field: Position[]): Pair[] {
    // Past half the field, free pairing can leave a later round with no way to avoid a repeat.
    if (rounds <= Math.ceil(field.length / 2)) return pairFreely(league, field);
    return field.length === points.length ? nextOfCircle() : pairBySearch(league, field);
  }

  function seated(pair: Pair): Pair {
    if (pair.some((position) => league.isBye(position))) return pair;
    const [first, second] = schedule.seatByLot(pair).sort((a, b) => firstSeats[a]! - firstSeats[b]!) as Pair;
    firstSeats[first]!++;
    firstSeats[second]!--;
    return [first, second];
  }

  for (let round = 0, isKnown = true; round < rounds; round++) {
    if (isKnown) isKnown = league.playRound(schedule.pairStage(pairsOf).map(seated));
    else league.announceRound(schedule.field().length);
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
