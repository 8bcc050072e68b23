import type { Size, Square } from "../geometry.ts";
import type { RobotType, Team, Walker } from "../robots.ts";

export type Placement = Square & { type: RobotType; team: Team };

/** How many walkers of each type are due in a round, from all dens together. */
export type Wave = { round: number } & Record<Walker, number>;

export type GameMap = Size & {
  seed: number;
  rounds: number;
  armageddon: boolean;
  /** Row after row. */
  rubble: number[];
  parts: number[];
  /** In the order of their creation. */
  robots: Placement[];
  /** In the order of their rounds, one for a round at most. */
  schedule: Wave[];
};

export const ROUND_LIMIT = 100_000;

export const emptyWave = (round: number): Wave => ({
  round,
  standardzombie: 0,
  rangedzombie: 0,
  fastzombie: 0,
  bigzombie: 0,
});

export const sizeOfWave = (wave: Wave) => wave.standardzombie + wave.rangedzombie + wave.fastzombie + wave.bigzombie;
