import { createRandom, type Random } from "../../random.ts";
import type { Known } from "../game.ts";
import { COOLDOWN, SIGHT, START_HEALTH, seesBot, seesCell } from "./combat.ts";
import { type Cell, cellsOf, disc, distance, FLOOR, isOpen, isSameCell } from "./hex.ts";
import { drawRestOfOrder } from "./orders.ts";
import { isSafe } from "./safety.ts";
import { longestMatch } from "./schedule.ts";
import type { Arena, Fighter, Other, Setup, View } from "./schemas.ts";
import type { State } from "./state.ts";

/** Two bots that are further apart cannot see each other after one round. */
const NEAR = SIGHT + 2;

/** docs/games/royale.md lists what this assumes. */
export function imagine({ seat, seats, round, setup, view, seed }: Known<View>): State {
  const { calmRounds, warningRounds, ...arena } = setup as Setup;
  const random = createRandom(seed, "royale");
  const schedule = { order: drawRestOfOrder(random, closingSoFar(view)), calmRounds, warningRounds };
  const everyone = Array.from({ length: seats }, (_, other) => other);
  const seen = [{ ...view, seat }, ...view.others];
  const unseen = random.shuffled(everyone.filter((other) => !seen.some((bot) => bot.seat === other)));
  const fallen = everyone.filter((other) => !view.alive.includes(other));
  const { guessed, heard } = guessRivals(unseen, view, arena, random);
  const bots = [...seen, ...guessed];
  const isStocked = (centre: Cell, zone: number) =>
    seesCell(arena.terrain, view, centre)
      ? view.medkits.some((medkit) => isSameCell(medkit, centre))
      : view.zones[zone]!.status !== "closed";
  return {
    round,
    rounds: longestMatch(schedule),
    arena,
    schedule,
    zones: view.zones,
    fighters: bots.map(fighterOf).sort((a, b) => a.seat - b.seat),
    lots: bots.map((bot) => bot.seat),
    fallen: fallen.length > 0 ? [fallen] : [],
    medkits: arena.centres.filter(isStocked),
    shooters: [...seen.filter(hasJustShot).map((bot) => bot.seat), ...heard],
  };
}

const hasJustShot = ({ cooldown }: Other) => cooldown === COOLDOWN;

function fighterOf({ seat, x, y, health, cooldown }: Other): Fighter {
  return { seat, x, y, health, cooldown, knockouts: 0, dealt: 0, out: health > 0 ? null : "shot" };
}

/** A zone hurts more the longer it has been closed, and a warned one does not hurt yet. */
const closingSoFar = ({ zones }: View) =>
  zones
    .filter(({ status }) => status !== "open")
    .sort((a, b) => b.damage - a.damage)
    .map(({ id }) => id);

/** A place for each seat that is not in sight, alive or not. Those that are `heard` account for the view's shots. */
function guessRivals(unseen: number[], view: View, arena: Arena, random: Random) {
  const alive = unseen.filter((seat) => view.alive.includes(seat));
  const fallen = unseen.filter((seat) => !view.alive.includes(seat));
  const hiding = (seat: number, cell: Cell, cooldown = 0): Other => ({ seat, ...cell, health: START_HEALTH, cooldown });
  const lying = (seat: number, cell: Cell): Other => ({ seat, ...cell, health: 0, cooldown: 0 });

  // A shot from an empty cell in sight was the last of a bot that fell in that round.
  const shooters = unexplainedShots(view).map((shot) =>
    alive.length > 0 && !seesCell(arena.terrain, view, shot)
      ? hiding(alive.pop()!, shot, COOLDOWN)
      : lying(fallen.pop()!, shot),
  );
  const cells = alive.length > 0 ? hideouts(view, arena) : [];
  return {
    guessed: [
      ...shooters,
      ...alive.map((seat) => hiding(seat, random.pick(cells))),
      ...fallen.map((seat) => lying(seat, arena.centres[0]!)),
    ],
    heard: shooters.map(({ seat }) => seat),
  };
}

/** The shots that no bot in sight fired. */
function unexplainedShots({ shots, others }: View): Cell[] {
  const left = [...shots];
  for (const shooter of others.filter(hasJustShot)) {
    const place = left.findIndex((shot) => isSameCell(shot, shooter));
    left.splice(place, 1);
  }
  return left;
}

/** Where a rival can be out of sight: if possible where the zones do not fell it, and then not round the corner. */
function hideouts(view: View, arena: Arena): Cell[] {
  const { terrain, centres } = arena;
  const radius = (distance(centres[0]!, centres[1]!) - 1) / 2;
  const isFar = (cell: Cell) => distance(view, cell) > NEAR;
  const safe = centres
    .filter((centre) => isSafe(view, arena, centre))
    .flatMap((centre) => disc(centre, radius))
    .filter(({ x, y }) => isOpen(terrain, x, y));
  const far = safe.filter(isFar);
  if (far.length > 0) return far;
  const hidden = safe.filter((cell) => !seesBot(terrain, view, { ...cell, cooldown: 0 }));
  return hidden.length > 0 ? hidden : cellsOf(terrain, FLOOR).filter(isFar);
}
