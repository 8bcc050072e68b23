import { zombies } from "ringside";
import type { Campaign, Unit } from "./campaign.ts";
import { flee, shoot } from "./combat.ts";
import { march } from "./fighters.ts";
import { within } from "./squares.ts";

const RANGE = zombies.STATS.turret.range;
/** The rounds without work after which a turret packs up and follows the army. */
const PATIENCE = 20;

/** A turret shoots at what the whole team sees. It travels packed, and sets up once it has work. */
export function runTurret(unit: Unit, campaign: Campaign): void {
  const { army, round, intel } = campaign;
  const hasTarget = within(RANGE, unit, army.hostiles).some(({ type }) => type !== "scout");
  const hasWork = hasTarget || within(2 * RANGE, unit, intel.threats).length > 1;
  if (hasWork) unit.memory.busyIn = round;

  if (unit.type === "turret") {
    const isIdle = !shoot(unit, army.hostiles) && round - (unit.memory.busyIn ?? 0) > PATIENCE;
    if (isIdle && zombies.distance(unit, campaign.objectiveOf(unit)) > RANGE) unit.pack();
  } else if (within(13, unit, intel.threats).length > 0) flee(unit, intel.threats, campaign.timeToHeart);
  else if (hasWork) unit.unpack();
  else if (unit.isCoreReady()) march(unit, campaign);
}
