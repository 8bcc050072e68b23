import { zombies } from "ringside";
import type { Campaign, Unit } from "./campaign.ts";
import { danger, flee, strength } from "./combat.ts";
import { tollOf } from "./routes.ts";
import { best, NEVER, type Square, span, within } from "./squares.ts";

const { DIRECTIONS, STATS, distance, neighbour } = zombies;

/** How many soldiers it takes to earn one of each. */
const SOLDIERS_EACH = { scout: 10, viper: 1.5, turret: 6 };
const MOST_SCOUTS = 3;
/** The least parts a round for which an errand is worth the walk. */
const LEAST_PAY = 0.3;

export function runArchon(archon: Unit, campaign: Campaign): void {
  const { intel, routes, heart, fighters } = campaign;
  const hurt = archon.senseFriends().filter((friend) => friend.health < friend.maxHealth && archon.canRepair(friend));
  const patient = best(hurt, ({ health }) => -health);
  if (patient) archon.repair(patient);
  if (!archon.isCoreReady() || archon.senseNeutrals(2).some((neutral) => archon.activate(neutral))) return;

  // Building roots it to the spot, which with zombies on its heels it can afford only among friends.
  const threats = within(100, archon, intel.threats);
  const isGuarded = strength(within(50, archon, fighters)) >= strength(within(100, archon, intel.walkers));
  const isCalm = (square: Square) => (isGuarded ? danger(square, threats) <= 2 : danger(square, threats, 4) <= 0.5);
  if (!isCalm(archon) && flee(archon, threats, campaign.timeToHeart)) return;
  if (build(archon, campaign, threats)) return;

  const isSafe = (square: Square) => isCalm(square) && within(8, square, intel.dens).length === 0;
  const errand = isGuarded && errandOf(archon, campaign);
  if (errand) routes.follow(archon, errand, isSafe);
  else if (distance(archon, heart) > 8) routes.follow(archon, heart, isSafe);
}

function build(archon: Unit, campaign: Campaign, threats: zombies.Robot[]): boolean {
  const type = wanted(campaign);
  if (archon.parts < STATS[type].cost) return false;
  const site = best(DIRECTIONS, (direction) => {
    if (!archon.canBuild(type, direction)) return NEVER;
    const square = neighbour(archon, direction);
    return (
      -danger(square, threats, 6) - campaign.army.terrain.partsAt(square) - span(square, campaign.objectives[0]) / 100
    );
  });
  if (site) return archon.build(type, site);
  const thinnestWall = best(DIRECTIONS, (direction) => {
    const rubble = archon.senseRubble(neighbour(archon, direction)) ?? 0;
    return rubble >= zombies.BLOCKING_RUBBLE ? -rubble : NEVER;
  });
  return thinnestWall !== undefined && archon.clear(thinnestWall);
}

/** Vipers win battles but are little use against zombies, so they wait until the enemy has been seen. */
function wanted(campaign: Campaign): zombies.Buildable {
  const soldiers = campaign.count("soldier");
  const isAtWar = campaign.round - campaign.intel.enemySeenIn < 200;
  if (campaign.count("scout") < Math.min(MOST_SCOUTS, Math.round((soldiers + 2) / SOLDIERS_EACH.scout))) return "scout";
  if (isAtWar && campaign.count("viper") + 1 <= soldiers / SOLDIERS_EACH.viper) return "viper";
  return !campaign.army.setup.armageddon && campaign.count("turret", "ttm") + 1 <= soldiers / SOLDIERS_EACH.turret
    ? "turret"
    : "soldier";
}

/** The parts or neutral that pay best for the walk, and that no other archon is after. */
function errandOf(archon: Unit, { army, intel, routes, round, heart }: Campaign): Square | undefined {
  const { errand } = archon.memory;
  const isThere = (goal: Square) => army.terrain.partsAt(goal) > 0 || within(0, goal, intel.neutrals).length > 0;
  if (errand && round < errand.until && (!errand.goal || isThere(errand.goal))) return errand.goal;

  const others = army.robots.filter((other) => other !== archon && other.type === "archon");
  const taken = others.flatMap(({ memory }) => memory.errand?.goal ?? []);
  const isShunned = (square: Square) =>
    within(8, square, taken).length + within(50, square, intel.threats).length + within(13, square, intel.dens).length >
    0;
  const prizes = [
    ...army.terrain.piles().map(({ x, y, parts, rubble }) => ({ x, y, worth: parts, toll: tollOf(rubble) })),
    ...intel.neutrals.map(({ x, y, type }) => ({
      x,
      y,
      worth: type === "archon" ? 500 : 1.5 * STATS[type].cost,
      toll: 0,
    })),
  ];
  const goal = best(prizes, (prize) => {
    // Each square beyond the army's shelter counts as extra rounds, and by night as too many.
    const straying = Math.max(0, span(prize, heart) - 8) * (army.night ? 100 : 1.5);
    const pay = prize.worth / (4 + routes.time(prize, archon) + prize.toll + straying);
    return pay < LEAST_PAY || isShunned(prize) ? NEVER : pay;
  });
  archon.memory.errand = { goal, until: round + 20 };
  return goal;
}
