import { checksumOf } from "../../hash.ts";
import { createRandom } from "../../random.ts";
import { buildArena, longestEscape } from "./arena.ts";
import { START_HEALTH } from "./combat.ts";
import type { Cell } from "./hex.ts";
import { drawOrder } from "./orders.ts";
import { longestMatch, type Schedule, zonesAt } from "./schedule.ts";
import type { Arena, Fighter, Options, Zone } from "./schemas.ts";

/** Rounds of warning beyond the longest walk out of a zone: time to fire back, or to miss a turn. */
const SPARE_ROUNDS = 4;

/** Views and scenes hold the lists in here and their members, so a round replaces them and changes none. */
export type State = {
  round: number;
  rounds: number;
  arena: Arena;
  schedule: Schedule;
  zones: Zone[];
  /** By seat, the fallen too. */
  fighters: Fighter[];
  /** All seats, shuffled. It settles ties in a view's lists, or bots that shoot their first target would pick on seat 0. */
  lots: number[];
  /** The seats of the fallen, first to last. Those that share a rank share a list. */
  fallen: number[][];
  medkits: Cell[];
  /** Who shot in the last round. */
  shooters: number[];
};

export function begin(seed: string, seats: number, { radius, calm, rounds = Infinity }: Options): State {
  const { arena, starts } = buildArena(seed, radius, seats);
  const schedule = {
    order: drawOrder(createRandom(seed, "closing order")),
    calmRounds: calm,
    warningRounds: longestEscape(arena, radius) + SPARE_ROUNDS,
  };
  return {
    round: 0,
    rounds: Math.min(rounds, longestMatch(schedule)),
    arena,
    schedule,
    zones: zonesAt(schedule, 0),
    fighters: starts.map(({ x, y }, seat) => ({
      seat,
      x,
      y,
      health: START_HEALTH,
      cooldown: 0,
      knockouts: 0,
      dealt: 0,
      out: null,
    })),
    lots: createRandom(seed, "lots").shuffled(starts.map((_, seat) => seat)),
    fallen: [],
    medkits: arena.centres,
    shooters: [],
  };
}

export const aliveIn = ({ fighters }: State) => fighters.filter(({ out }) => out === null);

/** Leaves out the closing order, which anyone could find from a digest by trying all 2,160. */
export function digest({ round, zones, fighters, medkits }: State): string {
  let text = `${round} `;
  for (const { status } of zones) text += status[0];
  for (const { x, y, health, cooldown, dealt } of fighters) text += ` ${x} ${y} ${health} ${cooldown} ${dealt}`;
  for (const { x, y } of medkits) text += `+${x} ${y}`;
  return checksumOf(text);
}
