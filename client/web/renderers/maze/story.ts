// What the camera, the charts and the result card are told.
import { isSameCell } from "../../../../shared/games/maze/grid.ts";
import type { Event, Scene } from "../../../../shared/games/maze/schemas.ts";
import { middleOf } from "../plane.ts";
import type { Change, Chart, Hotspot, Round } from "../renderer.ts";

/** How far a mouse is ahead of all the others, or 0. */
function leadOf({ mice }: Scene, seat: number): number {
  const rival = Math.max(0, ...mice.map((mouse) => (mouse.seat === seat ? 0 : mouse.score)));
  return Math.max(0, mice[seat]!.score - rival);
}

const isOutOfReach = (scene: Scene, seat: number) => leadOf(scene, seat) > scene.riceLeft;

export function hotspots({ previous, next, events }: Change<Scene, Event>): Hotspot[] {
  const spotOf = ({ type, seats, ...cell }: Event): Hotspot => {
    const at = middleOf(cell);
    const seat = seats[0]!;
    if (type === "bump") return { ...at, weight: 0.1, sound: "bump" };
    if (isOutOfReach(next, seat) && !isOutOfReach(previous, seat)) return { ...at, weight: 100, sound: "gain" };
    // The lead changes hands with almost every one of the first bites.
    const weight = Math.min(10, next.mice[seat]!.score);
    if (leadOf(next, seat) > 0 && leadOf(previous, seat) === 0) return { ...at, weight, sound: "nibble" };
    return { ...at, weight: seats.length, sound: "nibble" };
  };
  return [...next.mice.map((mouse) => ({ ...middleOf(mouse), weight: 0 })), ...events.map(spotOf)];
}

export const charts: Chart<Scene>[] = [
  { label: "Rice left", value: ({ riceLeft }) => riceLeft },
  { label: "Lead", value: (scene) => scene.mice.map(({ seat }) => leadOf(scene, seat)) },
];

export function totals(rounds: readonly Round<Scene, Event>[]) {
  const count = (label: string, holds: (round: Round<Scene, Event>, seat: number, before: Scene) => boolean) => ({
    label,
    bySeat: (rounds[0]?.scene.mice ?? []).map(
      ({ seat }) => rounds.filter((round, nth) => holds(round, seat, (rounds[nth - 1] ?? round).scene)).length,
    ),
  });
  return [
    count("Rounds ahead", ({ scene }, seat) => leadOf(scene, seat) > 0),
    count("Steps", ({ scene }, seat, before) => !isSameCell(scene.mice[seat]!, before.mice[seat]!)),
    count("Bumps", ({ events }, seat) => events.some(({ type, seats }) => type === "bump" && seats[0] === seat)),
  ];
}
