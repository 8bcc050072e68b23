import type { Format } from "../standings.ts";
import { circleRounds, League, type Pair } from "./league.ts";

export const roundRobin: Format = (schedule) => {
  const league = new League(schedule, 0);
  for (const pairs of circleRounds(league.size)) league.playRound(pairs.map(seated));
  const { points, meetings } = league;
  const amongLevel = meetings.map((own, position) =>
    own.reduce((sum, meeting) => sum + (points[meeting.opponent] === points[position] ? meeting.points : 0), 0),
  );
  return league.ranking({
    key: "headToHead",
    title: "Head to head",
    name: "head-to-head points",
    value: (position) => amongLevel[position]!,
  });
};

/** Gives everyone the first seat against half of the others. */
function seated([a, b]: Pair): Pair {
  return a < b === ((a + b) % 2 === 1) ? [a, b] : [b, a];
}
