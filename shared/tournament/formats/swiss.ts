import type { Pairing } from "../field.ts";
import type { Schedule } from "../schedule.ts";
import type { Format } from "../standings.ts";
import { League, type Pair, type Round } from "./league.ts";
import { pairBySearch, pairFreely, pairFromCircle } from "./swiss-pairing.ts";

/** A round's pairs in their seats, and all that the next round's pairing needs of those so far. */
type Paired = Pairing<Pair[]> & {
  /** By position: how many more first seats than second it has had. */
  firstSeats: number[];
  /** The rounds of the circle that are still to be had. */
  unused: Pair[][];
};

export const swiss: Format = (schedule) => {
  const league = new League(schedule, 1);
  const rounds = schedule.spec.swissRounds ?? Math.ceil(Math.log2(schedule.positions.length));
  let paired: Paired | undefined;
  let played: Round | undefined;
  for (let round = 0; round < rounds; round++) {
    if (played && !played.finished) {
      league.announceRound(schedule.field.size);
      continue;
    }
    paired = schedule.recall([paired, played, schedule.field.signature], () =>
      pairNext(schedule, league, rounds, paired),
    );
    schedule.pairings.push(paired.token);
    const { pairs } = paired;
    played = league.playRound([pairs], () => pairs);
  }
  return (tallies) => {
    const { points, meetings } = league.table();
    // A bye counts as an opponent with the entrant's own points.
    const buchholz = meetings.map((own, position) =>
      own.reduce((sum, { opponent }) => sum + (points[opponent] ?? points[position]!), 0),
    );
    return league.ranking(tallies, {
      key: "opponentsPoints",
      title: "Opponents' points",
      name: "opponents' points",
      value: (position) => buchholz[position]!,
    });
  };
};

function pairNext(schedule: Schedule, league: League, rounds: number, last: Paired | undefined): Paired {
  const table = league.table();
  const unused = [...(last?.unused ?? [])];
  const firstSeats = [...(last?.firstSeats ?? table.points.map(() => 0))];
  const pairing = schedule.field.pair(schedule.stage + 1, last?.left ?? 0, (field) => {
    // Past half the field, free pairing can leave a later round with no way to avoid a repeat.
    if (rounds <= Math.ceil(field.length / 2)) return pairFreely(table, field);
    return field.length === table.points.length ? pairFromCircle(league, unused) : pairBySearch(table, field);
  });

  function seated([a, b]: Pair): Pair {
    if (league.isBye(a) || league.isBye(b)) return [a, b];
    // Before the first round, position 0 has no lot, and its pair stays as it is.
    const isTurned = (firstSeats[a]! - firstSeats[b]! || schedule.lotOf(a) - schedule.lotOf(b)) > 0;
    const pair: Pair = isTurned ? [b, a] : [a, b];
    firstSeats[pair[0]]!++;
    firstSeats[pair[1]]!--;
    return pair;
  }

  return { ...pairing, pairs: pairing.pairs.map(seated), firstSeats, unused };
}
