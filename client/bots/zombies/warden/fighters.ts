import { zombies } from "ringside";
import type { Campaign, Unit } from "./campaign.ts";
import { danger, firepower, flee, reposition, shoot, strength } from "./combat.ts";
import { nearest, type Square, span, within } from "./squares.ts";

const { distance } = zombies;

/** Soldiers, guards and vipers. A shot delays a step by one round only, and so a soldier can fire as it backs away. */
export function runFighter(unit: Unit, campaign: Campaign): void {
  const { army, intel, routes } = campaign;
  if (shoot(unit, army.hostiles) || !unit.isCoreReady()) return;
  const threats = within(64, unit, intel.threats);
  const medic = nearest(unit, campaign.archons)!;
  const fitness = unit.self.health / unit.self.maxHealth;
  unit.memory.wounded = fitness < (unit.memory.wounded ? 0.9 : 0.35);

  if (unit.memory.wounded) {
    if (danger(unit, threats, 2.5) > 0) flee(unit, threats, medic);
    else if (distance(unit, medic) > 13)
      routes.follow(unit, roughly(medic), (square) => danger(square, threats, 2.5) === 0);
    return;
  }
  const foe = nearest(unit, threats);
  if (foe && distance(unit, foe) <= (foe.type === "turret" ? 64 : 34)) {
    skirmish(unit, campaign, foe, threats);
    return;
  }
  const quarry = army.hostiles.filter(({ type, health }) => type !== "scout" && type !== "den" && health > 0);
  const intruder =
    nearest(unit, within(100, unit, quarry)) ??
    nearest(
      unit,
      within(400, unit, quarry).filter((hostile) => within(50, hostile, campaign.archons).length > 0),
    );
  if (intruder) routes.follow(unit, distance(unit, intruder) > 24 ? roughly(intruder) : intruder);
  else march(unit, campaign);
}

export function march(unit: Unit, { objective, routes, army }: Campaign): void {
  const isBesieging = army.robotAt(objective)?.type === "den" && unit.stats.range > 0;
  if (distance(unit, objective) > (isBesieging ? Math.min(unit.stats.range, 10) : 13)) routes.follow(unit, objective);
  else if (!isBesieging || unit.type !== "guard")
    reposition(unit, (square) => Math.min(8, distance(square, objective)));
}

/** Keeps its foe just within range, on the square that the fewest threats can reach, unless the odds are bad. */
function skirmish(unit: Unit, campaign: Campaign, foe: zombies.Robot, threats: zombies.Robot[]): void {
  const allies = within(50, foe, campaign.fighters);
  const odds = strength(allies) / strength(threats);
  const isCornered = within(24, foe, campaign.archons).length > 0;
  const isOutranged = foe.type === "guard" || zombies.STATS[foe.type].range < unit.stats.range;
  if (odds < 0.9 && !isCornered && !isOutranged) {
    if (danger(unit, threats, 2.5) > 0) flee(unit, threats, campaign.heart);
    return;
  }
  const reach = Math.sqrt(unit.stats.range);
  const zeal =
    (unit.type === "guard" ? 20 : 2) * Math.max(1, firepower(foe) / 2) * (isOutranged ? 1 : Math.min(3, odds));
  const shortfall = (square: Square) => {
    const gap = span(square, nearest(square, threats)!) - reach;
    return gap > 0 ? 1 + 0.5 * gap : 0;
  };
  const moved = reposition(unit, (square) => -danger(square, threats, 2.5) - zeal * shortfall(square));
  if (!moved && shortfall(unit) > 0 && odds > 2) campaign.routes.follow(unit, roughly(foe));
}

/** Goals that are close together share one search. */
export const roughly = ({ x, y }: Square): Square => ({ x: x - (x % 2), y: y - (y % 2) });

/** A turret shoots at what the whole team sees. It travels packed, and sets up once it has a target. */
export function runTurret(unit: Unit, campaign: Campaign): void {
  const { army, round, intel } = campaign;
  const targets = within(zombies.STATS.turret.range, unit, army.hostiles).filter(({ type }) => type !== "scout");
  const isBusy = targets.length > 0 || within(80, unit, intel.threats).length > 1;
  if (isBusy) unit.memory.busyIn = round;
  if (unit.type === "ttm") {
    const threats = within(13, unit, intel.threats);
    if (threats.length > 0) flee(unit, threats, campaign.heart);
    else if (isBusy) unit.unpack();
    else if (unit.isCoreReady()) march(unit, campaign);
  } else if (
    !shoot(unit, army.hostiles) &&
    round - (unit.memory.busyIn ?? 0) > 20 &&
    distance(unit, campaign.objective) > 40
  ) {
    unit.pack();
  }
}
