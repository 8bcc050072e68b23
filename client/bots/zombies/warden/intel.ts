import { zombies } from "ringside";
import type { Square } from "./squares.ts";

type Sighting = zombies.Robot & { round: number };

/** How long a robot that can walk away is still believed to be where it was. */
const MEMORY_ROUNDS: Partial<Record<zombies.RobotType, number>> = { den: Infinity, archon: 400, turret: 150 };
const GLIMPSE_ROUNDS = 12;

/** The other teams' robots, where they were last seen. */
export class Intel {
  dens: Sighting[] = [];
  neutrals: Sighting[] = [];
  enemyArchons: Sighting[] = [];
  /** All that can do harm. */
  threats: Sighting[] = [];
  /** The threats that are zombies, and those that are not. */
  walkers: Sighting[] = [];
  enemies: Sighting[] = [];
  /** The enemy's starting squares that no robot has looked at yet. */
  leads: Square[];
  /** The round in which the enemy's fighters were last in sight. */
  enemySeenIn = Number.NEGATIVE_INFINITY;
  readonly #sightings = new Map<number, Sighting>();

  constructor({ archons, team }: zombies.Setup) {
    this.leads = archons[zombies.opponentOf(team)];
  }

  update({ hostiles, neutrals, terrain, context: { round } }: zombies.Army<object>): void {
    for (const robot of [...hostiles, ...neutrals]) this.#sightings.set(robot.id, { round, ...robot });
    for (const [id, sighting] of this.#sightings) {
      const age = round - sighting.round;
      const isStale = sighting.team !== "neutral" && age > (MEMORY_ROUNDS[sighting.type] ?? GLIMPSE_ROUNDS);
      if (isStale || (age > 0 && terrain.age(sighting) === 0)) this.#sightings.delete(id);
    }
    const all = [...this.#sightings.values()];
    const foes = all.filter(({ team }) => team !== "neutral");
    this.neutrals = all.filter(({ team }) => team === "neutral");
    this.dens = foes.filter(({ type }) => type === "den");
    this.enemyArchons = foes.filter(({ type }) => type === "archon");
    this.threats = foes.filter(({ type }) => zombies.STATS[type].range > 0);
    this.leads = this.leads.filter((square) => terrain.age(square) > 0);
    this.walkers = this.threats.filter(({ team }) => team === "zombie");
    this.enemies = this.threats.filter(({ team }) => team !== "zombie");
    if (this.enemies.length > 0) this.enemySeenIn = round;
  }
}
