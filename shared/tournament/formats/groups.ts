import { knockout } from "../contest.ts";
import { type Arrival, entering, type Position } from "../schedule.ts";
import { byExit, type Exit, type Format } from "../standings.ts";

export const groups: Format = (schedule) => {
  const exits = new Map<Position, Exit>();
  let field = schedule.positions.map(entering);
  while (field.length > 1) {
    const sizes = groupSizes(field.length, schedule.spec.advanceRatio);
    schedule.openStage(sizes.length === 1 ? "Final" : `Group stage ${schedule.stages.length + 1}`);
    field = deal(field, sizes).map((arrivals): Arrival => {
      const { contest, order } = knockout(schedule, "group", arrivals);
      contest.slots.forEach(({ place }, slot) => {
        if (place && place > 1) exits.set(arrivals[slot]!.position!, { stage: schedule.stage, place });
      });
      return { position: order?.[0] ?? null, from: { contest: contest.id, take: "winner" } };
    });
  }
  return byExit(schedule, exits);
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
