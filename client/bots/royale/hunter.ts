import { type Context, royale } from "ringside";
import { flee } from "./flee.ts";

type Memory = { goal: royale.Cell };

/** Gathers medkits, follows gunfire, takes the fights that it would win, and ducks behind walls in the others. */
export default {
  act: (view, context) => flee(view, context.setup) ?? fight(view, context.setup) ?? roam(view, context),
} satisfies royale.Bot<Memory>;

function fight(view: royale.View, setup: royale.Setup): royale.Action | undefined {
  const [target] = view.others.filter(({ seat }) => view.targets.includes(seat)).sort((a, b) => a.health - b.health);
  const armed = view.others.filter((other) => other.cooldown === 0 && royale.distance(view, other) <= royale.RANGE);
  const isWinning = target && armed.length <= 1 && armed.every(({ health }) => health + 20 <= view.health);
  if (armed.length > 0 && !isWinning) {
    const cover = royale
      .exits(setup.terrain, view)
      .find(
        (exit) =>
          royale.isSafe(view, setup, exit) && armed.every((other) => !royale.canHit(setup.terrain, other, exit)),
      );
    if (cover) return cover.move;
  }
  return target && { shoot: target.seat };
}

function roam(view: royale.View, { setup, memory, random }: Context<royale.Setup, Memory>) {
  const isSafe = (cell: royale.Cell) => royale.isSafe(view, setup, cell);
  const lure =
    (view.health < royale.MAX_HEALTH ? view.medkits.find(isSafe) : undefined) ??
    view.others.find((other) => other.health <= view.health && isSafe(other));
  if (!memory.goal || !isSafe(memory.goal) || royale.distance(view, memory.goal) <= 1) {
    const centres = setup.centres.filter(isSafe);
    memory.goal = view.shots.find(isSafe) ?? centres[Math.floor(random() * centres.length)]!;
  }
  return royale.route(view, setup, lure ?? memory.goal)?.[0] ?? "WAIT";
}
