import { entering, type Schedule } from "../schedule.ts";
import { type Format, type Ranking, tallied } from "../standings.ts";
import type { Position } from "../state.ts";
import type { Tally } from "../tallies.ts";

const ONE_MATCH = { min: 1, max: 1 };

export const survival: Format = (schedule) => {
  const { spec, positions } = schedule;
  const scoresByMap = Array.from({ length: spec.survivalMaps ?? (spec.maps.length || 3) }, (_, map) => {
    const title = `Map ${map + 1}`;
    return schedule.playStage(title, [], () => positions.map((position) => playSolo(schedule, position, title)));
  });
  return (tallies) => rankingOf(tallies, scoresByMap);
};

/** Gives its score. */
function playSolo(schedule: Schedule, position: Position, seedLabel: string): number {
  return schedule.playContest("solo", [entering(position)], ONE_MATCH, (contest) => {
    const [earned] = schedule.call({ seats: [position], mapTurn: schedule.stage, seedLabel }) ?? [];
    if (earned) contest.status = "finished";
    contest.slots[0]!.score = earned?.score ?? 0;
    return contest.slots[0]!.score;
  });
}

function rankingOf(tallies: Tally[], scoresByMap: number[][]): Ranking {
  const best = tallies.map((_, position) => Math.max(...scoresByMap.map((scores) => scores[position]!)));
  return {
    figures: [
      ...tallied(tallies, ["score"]),
      ...scoresByMap.map((scores, map) => ({
        key: `map${map + 1}`,
        title: `Map ${map + 1}`,
        value: (position: Position) => scores[position]!,
      })),
      ...tallied(tallies, ["played", "forfeits"]),
    ],
    criteria: [
      { name: "total score", value: (position) => tallies[position]!.score },
      { name: "fewer forfeits", value: (position) => -tallies[position]!.forfeits },
      { name: "best single score", value: (position) => best[position]! },
    ],
  };
}
