import { type Cell, isOpen, isSameCell, STEPS } from "../../../../shared/games/maze/grid.ts";
import type { Event, Scene } from "../../../../shared/games/maze/schemas.ts";
import { angleTo, ORIGIN } from "../plane.ts";
import type { Change } from "../renderer.ts";

/** A mouse that does nothing for this many rounds dozes off, and curls up facing the way out. */
const DOZE_ROUNDS = 10;
/** Enough to find any mouse's last step or its dozing off, even with a meal between. */
export const MEMORY_ROUNDS = 2 * DOZE_ROUNDS + 3;

type Bearing = { angle: number; asleep: boolean };

/** Which way a mouse faces after some rounds, which come newest first. `scene` is the one that they lead to. */
export function bearingOf(scene: Scene, seat: number, rounds: Change<Scene, Event>[]): Bearing {
  let idle = 0;
  let hasEaten = false;
  for (const { previous, next, events } of rounds) {
    const [from, to] = [previous.mice[seat]!, next.mice[seat]!];
    const event = events.find(({ seats }) => seats.includes(seat));
    const goal = event?.type === "bump" ? event : to;
    if (!isSameCell(from, goal)) return { angle: angleTo(from, goal), asleep: false };
    hasEaten ||= event !== undefined;
    idle = event ? 0 : idle + 1;
    if (idle === DOZE_ROUNDS) break;
  }
  return { angle: wayOut(scene, scene.mice[seat]!), asleep: idle === DOZE_ROUNDS && !hasEaten };
}

function wayOut({ maze }: Scene, { x, y }: Cell): number {
  const ways = [STEPS.RIGHT, STEPS.LEFT, STEPS.DOWN, STEPS.UP];
  return angleTo(ORIGIN, ways.find((step) => isOpen(maze, x + step.x, y + step.y)) ?? STEPS.RIGHT);
}
