import type { Format } from "../standings.ts";
import { circleRound, League, type Pair } from "./league.ts";

export const roundRobin: Format = (schedule) => {
  const league = new League(schedule, 0);
  for (let round = 0; round < league.size - 1; round++) {
    league.playRound([], () => circleRound(league.size, round).map(seated));
  }
  return (tallies) => {
    const { points, meetings } = league.table();
    const amongLevel = meetings.map((own, position) =>
      own.reduce((sum, meeting) => sum + (points[meeting.opponent] === points[position] ? meeting.points : 0), 0),
    );
    return league.ranking(tallies, {
      key: "headToHead",
      title: "Head to head",
      name: "head-to-head points",
      value: (position) => amongLevel[position]!,
    });
  };
};

/** Gives everyone the first seat against half of the others. */
function seated([a, b]: Pair): Pair {
  return a < b === ((a + b) % 2 === 1) ? [a, b] : [b, a];
}
