import type { Outcome, Standing } from "../game.ts";
import { SIDES, type Side, sidesOf } from "./robots.ts";
import type { World } from "./rules/world.ts";

export function standingsOf(world: World): Standing[] {
  const { ending, map } = world;
  const isFallen = ending?.reason === "destroyed" || ending?.reason === "overrun";
  return sidesOf(map).map((side) => ({
    score: map.armageddon ? survivalScore(world) : archonHealth(world, side),
    out: isFallen && ending.winner !== side ? ending.reason : null,
  }));
}

export function outcomeOf(world: World): Outcome | null {
  if (!world.ending) return null;
  const { winner, reason } = world.ending;
  const sides = sidesOf(world.map);
  // On an Armageddon map, B has no seat, but wins the last tie-breaks against a team that never had an archon.
  if (winner === "zombie" || !sides.includes(winner)) return { reason, winner: null, ranks: [1] };
  return { reason, winner: SIDES.indexOf(winner), ranks: sides.map((side) => (side === winner ? 1 : 2)) };
}

/** The rounds survived. Cleansing counts as surviving them all, plus the rounds to spare, plus 1. */
function survivalScore({ round, ending, map }: World): number {
  if (ending?.reason === "cleansed") return map.rounds + (map.rounds - round) + 1;
  return ending?.reason === "overrun" ? round - 1 : round;
}

function archonHealth({ commanded }: World, side: Side): number {
  let total = 0;
  for (const { team, type, health } of commanded) if (type === "archon" && team === side) total += health;
  return Math.ceil(total);
}
