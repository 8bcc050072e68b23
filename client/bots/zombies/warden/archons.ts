import { zombies } from "ringside";
import type { Campaign, Unit } from "./campaign.ts";
import { danger, flee } from "./combat.ts";
import { tollOf } from "./routes.ts";
import { best, type Square, span, within } from "./squares.ts";

const { DIRECTIONS, STATS, distance, neighbour } = zombies;

export function runArchon(archon: Unit, campaign: Campaign): void {
  const { intel, routes, heart } = campaign;
  const patients = archon
    .senseFriends(zombies.REPAIR_RANGE)
    .filter((f) => f.health < f.maxHealth && archon.canRepair(f));
  const patient = best(patients, ({ health }) => -health);
  if (patient) archon.repair(patient);
  if (!archon.isCoreReady()) return;

  const threats = within(100, archon, intel.threats);
  if (archon.senseNeutrals(2).some((neutral) => archon.activate(neutral))) return;
  const peril = danger(archon, threats, 4);
  if (peril > 0.5 && flee(archon, threats, heart)) return;
  if (build(archon, campaign, threats)) return;

  const isSafe = (square: Square) => danger(square, threats, 4) <= 0.5 && within(8, square, intel.dens).length === 0;
  const errand = errandOf(archon, campaign);
  if (errand) routes.follow(archon, errand, isSafe);
  else if (distance(archon, heart) > 8) routes.follow(archon, heart, isSafe);
}

function build(archon: Unit, campaign: Campaign, threats: zombies.Robot[]): boolean {
  const type = wanted(campaign);
  const open = DIRECTIONS.filter((direction) => archon.canBuild(type, direction));
  const direction = best(open, (direction) => {
    const square = neighbour(archon, direction);
    return (
      -danger(square, threats, 6) - campaign.army.terrain.partsAt(square) - 0.01 * span(square, campaign.objective)
    );
  });
  if (direction) return archon.build(type, direction);
  // Walled in with parts to spend: make room.
  if (archon.parts < STATS[type].cost) return false;
  const thinnest = best(DIRECTIONS, (way) => {
    const rubble = archon.senseRubble(neighbour(archon, way)) ?? 0;
    return rubble >= zombies.BLOCKING_RUBBLE ? -rubble : Number.NEGATIVE_INFINITY;
  });
  return thinnest !== undefined && archon.clear(thinnest);
}

function wanted(campaign: Campaign): zombies.Buildable {
  const soldiers = campaign.count("soldier");
  const isAtWar = campaign.round - campaign.intel.enemySeenIn < 200;
  if (campaign.count("scout") < Math.min(3, Math.floor((soldiers + 7) / 10))) return "scout";
  if (isAtWar && campaign.count("viper") < Math.floor(soldiers / 10)) return "viper";
  if (campaign.count("turret", "ttm") < Math.floor(soldiers / 16)) return "turret";
  return campaign.count("guard") < Math.floor(soldiers / 100) ? "guard" : "soldier";
}

/** The parts or neutral that pay best for the walk, and that no other archon is after. */
function errandOf(archon: Unit, campaign: Campaign): Square | undefined {
  const { army, intel, routes, round, heart } = campaign;
  const { errand } = archon.memory;
  const isThere = (goal: Square) => army.terrain.partsAt(goal) > 0 || within(0, goal, intel.neutrals).length > 0;
  if (errand && round < errand.until && (!errand.goal || isThere(errand.goal))) return errand.goal;

  const taken = army.robots.flatMap(
    (other) => (other !== archon && other.type === "archon" && other.memory.errand?.goal) || [],
  );
  const prizes = [
    ...army.terrain.piles().map(({ x, y, parts, rubble }) => ({ x, y, worth: parts, toll: tollOf(rubble) })),
    ...intel.neutrals.map(({ x, y, type }) => ({
      x,
      y,
      worth: type === "archon" ? 500 : 1.5 * STATS[type].cost,
      toll: 0,
    })),
  ];
  const start = { x: archon.x, y: archon.y };
  const goal = best(prizes, (prize) => {
    const pay = prize.worth / (4 + routes.time(prize, start) + prize.toll + 1 * Math.max(0, span(prize, heart) - 8));
    const isShunned = () =>
      within(8, prize, taken).length + within(50, prize, intel.threats).length + within(13, prize, intel.dens).length >
      0;
    return pay < 0.25 || isShunned() ? Number.NEGATIVE_INFINITY : pay;
  });
  archon.memory.errand = { goal, until: round + 20 };
  return goal;
}
