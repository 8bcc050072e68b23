import { entering, type Position } from "../schedule.ts";
import { type Format, tallied } from "../standings.ts";

export const survival: Format = (schedule) => {
  const { spec, positions, tallies } = schedule;
  const scoresByMap = Array.from({ length: spec.survivalMaps ?? (spec.maps.length || 3) }, (_, map) => {
    const title = `Map ${map + 1}`;
    schedule.openStage(title);
    return positions.map((position) => {
      const contest = schedule.openContest("solo", [entering(position)], { min: 1, max: 1 });
      const [earned] = schedule.call(contest, { seats: [position], mapTurn: map, seedLabel: title }) ?? [];
      if (earned) contest.status = "finished";
      contest.slots[0]!.score = earned?.score ?? 0;
      return contest.slots[0]!.score;
    });
  });
  const best = positions.map((position) => Math.max(...scoresByMap.map((scores) => scores[position]!)));
  return {
    figures: [
      ...tallied(schedule, ["score"]),
      ...scoresByMap.map((scores, map) => ({
        key: `map${map + 1}`,
        title: `Map ${map + 1}`,
        value: (position: Position) => scores[position]!,
      })),
      ...tallied(schedule, ["played", "forfeits"]),
    ],
    criteria: [
      { name: "total score", value: (position) => tallies[position]!.score },
      { name: "fewer forfeits", value: (position) => -tallies[position]!.forfeits },
      { name: "best single score", value: (position) => best[position]! },
    ],
  };
};
