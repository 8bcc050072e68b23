import { zombies } from "ringside";
import type { Campaign, Unit } from "./campaign.ts";
import { danger, flee, reposition } from "./combat.ts";
import { best, type Square, span, within } from "./squares.ts";

const LOOKOUT_PITCH = 6;
/** A square that was never seen counts as unseen for this many rounds. */
const OLDEST = 1500;

/** The first scout explores. The second flies ahead of the army, as eyes for its turrets; further ones explore too. */
export function runScout(scout: Unit, campaign: Campaign): void {
  if (!scout.isCoreReady()) return;
  const threats = within(100, scout, campaign.intel.threats);
  if (danger(scout, threats) > 0) {
    scout.memory.errand = undefined;
    flee(scout, threats);
    return;
  }
  const scouts = campaign.army.robots.filter(({ type }) => type === "scout");
  const goal = scout === scouts[1] ? vanguard(campaign) : lookout(scout, scouts, campaign);
  reposition(scout, (square) => -span(square, goal) - 10 * danger(square, threats));
}

function vanguard({ heart, objectives: [objective] }: Campaign): Square {
  const share = Math.min(1, 4 / Math.max(1, span(heart, objective)));
  return { x: heart.x + share * (objective.x - heart.x), y: heart.y + share * (objective.y - heart.y) };
}

function lookout(scout: Unit, scouts: Unit[], { army, round, intel }: Campaign): Square {
  const { errand } = scout.memory;
  if (errand?.goal && round < errand.until && army.terrain.age(errand.goal) > 0) return errand.goal;
  const { width, height } = army.setup;
  const lookouts: Square[] = [];
  for (let y = 0; y < height + LOOKOUT_PITCH - 1; y += LOOKOUT_PITCH) {
    for (let x = 0; x < width + LOOKOUT_PITCH - 1; x += LOOKOUT_PITCH) {
      lookouts.push({ x: Math.min(x, width - 1), y: Math.min(y, height - 1) });
    }
  }
  const taken = scouts.flatMap((other) => (other !== scout && other.memory.errand?.goal) || []);
  const goal = best(lookouts, (square) => {
    const shunned = [...taken, ...intel.threats, errand?.goal ?? scout].some(
      (other) => zombies.distance(square, other) < 36,
    );
    return (
      (Math.min(OLDEST, army.terrain.age(square)) * (shunned ? 0.1 : 1)) /
      (6 + span(scout, square) + 0.3 * span(square, army.friends[0]!))
    );
  })!;
  scout.memory.errand = { goal, until: round + 60 };
  return goal;
}
