import { knockout } from "../contest.ts";
import { entering } from "../schedule.ts";
import { byExit, type Format } from "../standings.ts";
import type { Arrival } from "../workings.ts";

export const groups: Format = (schedule) => {
  let field = schedule.positions.map(entering);
  while (field.length > 1) {
    const sizes = groupSizes(field.length, schedule.spec.advanceRatio);
    schedule.openStage(sizes.length === 1 ? "Final" : `Group stage ${schedule.stage + 2}`);
    field = deal(field, sizes).map((arrivals): Arrival => {
      const { contest, winner } = knockout(schedule, "group", arrivals);
      contest.slots.forEach(({ place }, slot) => {
        if (place && place > 1) schedule.exits.set(arrivals[slot]!.position!, { stage: schedule.stage, place });
      });
      return winner;
    });
  }
  return byExit(schedule);
};

/** One stage's groups: as equal as possible, larger ones first. */
export function groupSizes(entrants: number, ratio: number): number[] {
  let power = 1;
  while (2 * ratio * power <= entrants) power *= ratio;
  const count = ratio * power <= entrants ? power : Math.max(1, Math.floor(entrants / ratio));
  return Array.from({ length: count }, (_, group) => Math.ceil((entrants - group) / count));
}

/** Deals to and fro, so that the top seeds are kept apart and the groups are about equally strong. */
function deal(field: Arrival[], sizes: number[]): Arrival[][] {
  const hands = sizes.map((): Arrival[] => []);
  let dealt = 0;
  for (let pass = 0; dealt < field.length; pass++) {
    const open = hands.filter((_, group) => pass < sizes[group]!);
    for (const hand of pass % 2 ? open.reverse() : open) hand.push(field[dealt++]!);
  }
  return hands;
}
