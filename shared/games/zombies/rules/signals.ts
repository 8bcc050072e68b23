import type { Square } from "../geometry.ts";
import type { Team } from "../robots.ts";
import type { Robot } from "./robot.ts";

export type Message = readonly [number, number];

/** `id`, `team` and the square are the sender's. `number` is how many signals the match had before it. */
export type Signal = Square & { number: number; id: number; team: Team; radius: number; message: Message | null };

/**
 * Whether a robot was within the radius when a signal of the latest round was sent. It is worked out afterwards,
 * since only views need it. No robot can move twice in a round.
 */
export function hears(robot: Robot, { number, id, x, y, radius }: Signal): boolean {
  if (robot.id === id || number < robot.createdAt || (!robot.isAlive && number >= robot.removedAt)) return false;
  const hadMoved = number >= robot.movedAt;
  const dx = (hadMoved ? robot.x : robot.formerX) - x;
  const dy = (hadMoved ? robot.y : robot.formerY) - y;
  return dx * dx + dy * dy <= radius;
}
