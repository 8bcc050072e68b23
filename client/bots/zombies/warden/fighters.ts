import { zombies } from "ringside";
import type { Campaign, Unit } from "./campaign.ts";
import { danger, firepower, flee, reposition, shoot, strength } from "./combat.ts";
import { roughly } from "./routes.ts";
import { nearest, type Square, span, within } from "./squares.ts";

const { STATS, distance } = zombies;

/** The shares of its health at which a robot leaves for repair, and returns. */
const WOUNDED = 0.2;
const MENDED = 0.9;
/** An archon mends one point a round, so a longer queue is better off fighting. */
const PATIENTS_AN_ARCHON = 3;
const WORST_ODDS = 0.6;

/** Soldiers, guards and vipers. A shot delays a step by one round only, and so they can fire as they back away. */
export function runFighter(unit: Unit, campaign: Campaign): void {
  const { army, intel, routes } = campaign;
  if (shoot(unit, army.hostiles) || !unit.isCoreReady() || chargeIfDoomed(unit, campaign)) return;
  const threats = within(81, unit, intel.threats);
  const foe = nearest(unit, threats);
  if (isWounded(unit, campaign)) {
    seekRepair(unit, campaign, threats);
  } else if (foe && distance(unit, foe) <= (foe.type === "turret" ? 64 : 40)) {
    skirmish(unit, campaign, foe, threats);
  } else {
    const quarry = quarryOf(unit, campaign);
    if (quarry) routes.follow(unit, distance(unit, quarry) > 24 ? roughly(quarry) : quarry);
    else march(unit, campaign);
  }
}

/** One that poison is about to kill will rise as a zombie, and had better do that among the enemy. */
function chargeIfDoomed(unit: Unit, { intel }: Campaign): boolean {
  const { health, viperInfection } = unit.self;
  const enemy = viperInfection > 0 && health - 2 * viperInfection <= 4 && nearest(unit, intel.enemies);
  if (enemy) reposition(unit, (square) => -span(square, enemy));
  return Boolean(enemy);
}

function isWounded({ memory, self }: Unit, { army, archons }: Campaign): boolean {
  const fitness = self.health / self.maxHealth;
  const hasRoom = () =>
    army.robots.filter((other) => other.memory.wounded).length < PATIENTS_AN_ARCHON * archons.length;
  memory.wounded = memory.wounded ? fitness < MENDED : fitness < WOUNDED && hasRoom();
  return memory.wounded;
}

function seekRepair(unit: Unit, { archons, routes }: Campaign, threats: zombies.Robot[]): void {
  const medic = nearest(unit, archons)!;
  const isSafe = (square: Square) => danger(square, threats) === 0;
  if (!isSafe(unit)) flee(unit, threats, (square) => routes.time(square, roughly(medic)));
  else if (distance(unit, medic) > 13) routes.follow(unit, roughly(medic), isSafe);
}

/** Keeps its foe just within range, on the square that the fewest threats can reach, unless the odds are bad. */
function skirmish(unit: Unit, campaign: Campaign, foe: zombies.Robot, threats: zombies.Robot[]): void {
  const odds = strength(within(50, foe, campaign.fighters)) / strength(threats);
  const isLastStand = within(24, foe, campaign.archons).length > 0;
  const canKite = STATS[foe.type].range < unit.stats.range;
  if (odds < WORST_ODDS && !isLastStand && !canKite) {
    if (danger(unit, threats) > 0) flee(unit, threats, campaign.timeToHeart);
    return;
  }
  // How much damage a round it will take in order to have a shot.
  const zeal = (unit.type === "guard" ? 20 : 3) * Math.max(1, firepower(foe) / 2) * (canKite ? 1 : Math.min(3, odds));
  const shortfall = (square: Square) => {
    const gap = span(square, nearest(square, threats)!) - Math.sqrt(unit.stats.range);
    return gap > 0 ? 1 + gap / 2 : 0;
  };
  const moved = reposition(unit, (square) => -danger(square, threats, 2) - zeal * shortfall(square));
  if (!moved && shortfall(unit) > 0 && odds > 2) campaign.routes.follow(unit, roughly(foe));
}

/** A hostile that is worth leaving the march for: one nearby, or one farther off that is close to an archon. */
function quarryOf(unit: Unit, { army, archons }: Campaign): Square | undefined {
  const game = within(400, unit, army.hostiles).filter(
    ({ type, health }) => type !== "scout" && type !== "den" && health > 0,
  );
  return nearest(
    unit,
    game.filter((hostile) => distance(unit, hostile) <= 150 || within(50, hostile, archons).length > 0),
  );
}

export function march(unit: Unit, campaign: Campaign): void {
  const goal = campaign.objectiveOf(unit);
  // At a den the first to come close in, which leaves room in range for the rest. Round an archon they leave room to build.
  const isBesieging = campaign.army.robotAt(goal)?.type === "den";
  if (distance(unit, goal) > (isBesieging ? Math.min(unit.stats.range, 10) : 13)) campaign.routes.follow(unit, goal);
  else if (!isBesieging) reposition(unit, (square) => Math.min(8, distance(square, goal)));
}
