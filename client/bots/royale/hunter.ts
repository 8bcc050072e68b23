import { type Context, royale } from "ringside";
import { flee } from "./flee.ts";

type Memory = { goal: royale.Cell };

/** The lead in health with which it trades shots. */
const EDGE = 20;
/** No bush hides a rival this near, so it goes no nearer. */
const CLOSE = 2;

/** Gathers medkits, follows gunfire, takes the fights that it would win, and ducks behind walls in the others. */
export default {
  act: (view, context) => flee(view, context.setup) ?? fight(view, context.setup) ?? roam(view, context),
} satisfies royale.Bot<Memory>;

function fight(view: royale.View, setup: royale.Setup): royale.Action | undefined {
  const [target] = view.others.filter(({ seat }) => view.targets.includes(seat)).sort((a, b) => a.health - b.health);
  const armed = view.others.filter((other) => other.cooldown === 0 && royale.distance(view, other) <= royale.RANGE);
  const isWinning = target && armed.length <= 1 && armed.every(({ health }) => health + EDGE <= view.health);
  const isCover = (cell: royale.Cell) => armed.every((other) => !royale.canHit(setup.terrain, other, cell));
  const exits = royale.exits(setup.terrain, view).filter((exit) => royale.isSafe(view, setup, exit));
  const duck = armed.length > 0 && !isWinning ? exits.find(isCover)?.move : undefined;
  return duck ?? (target && { shoot: target.seat });
}

function roam(view: royale.View, { setup, memory, random }: Context<royale.Setup, Memory>) {
  const isSafe = (cell: royale.Cell) => royale.isSafe(view, setup, cell);
  const towards = (goal: royale.Goal) => royale.route(view, setup, goal)?.[0] ?? "WAIT";

  const medkit = view.medkits.find(isSafe);
  if (medkit && view.health < royale.MAX_HEALTH) return towards(medkit);

  const prey = view.others.find((other) => other.health <= view.health && isSafe(other));
  if (prey) return towards((cell) => royale.distance(cell, prey) <= CLOSE && royale.canHit(setup.terrain, cell, prey));

  if (!memory.goal || !isSafe(memory.goal) || royale.distance(view, memory.goal) <= 1) {
    const centres = setup.centres.filter(isSafe);
    memory.goal = view.shots.find(isSafe) ?? centres[Math.floor(random() * centres.length)]!;
  }
  return towards(memory.goal);
}
