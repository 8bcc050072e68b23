import { isInRange, REPAIR_RANGE } from "../../../../shared/games/zombies/formulas.ts";
import { isOnMap } from "../../../../shared/games/zombies/geometry.ts";
import { nameOf } from "../../../../shared/games/zombies/names.ts";
import { STATS } from "../../../../shared/games/zombies/robots.ts";
import type { Piece as Robot, Scene, View } from "../../../../shared/games/zombies/schemas.ts";
import { cornersOf, middleOf } from "../plane.ts";
import type { Piece, Point, Range } from "../renderer.ts";
import { LOOKS, seatOf } from "./looks.ts";
import { boardOf, sightOf } from "./sight.ts";

const CONDITIONS: Record<Robot["condition"], string | undefined> = {
  well: undefined,
  unfinished: "under construction",
  bitten: "infected by a zombie",
  poisoned: "infected by a viper",
};

export function pieces(scene: Scene, fogSeat: number | null): Piece[] {
  const { robots } = fogSeat === null ? scene : sightOf(scene, fogSeat).scene;
  return robots.map((robot) => ({
    id: robot.id,
    seat: seatOf(robot.team) < 0 ? null : seatOf(robot.team),
    name: `${robot.team === "neutral" ? "neutral " : ""}${nameOf(robot)}`,
    at: middleOf(robot),
    size: LOOKS[robot.type].size,
  }));
}

export function facts(scene: Scene, id: Piece["id"], view: unknown) {
  const { type, x, y, health, maxHealth, condition } = scene.robots.find((robot) => robot.id === id)!;
  const stats = STATS[type];
  const own = (view as View | undefined)?.robots.find((robot) => robot.id === id);
  const delay = (rounds: number, isReady: boolean | null) => (isReady ? "ready" : `delay ${+rounds.toFixed(2)}`);
  const left = own && (own.viperInfection || own.zombieInfection || own.buildTurnsLeft);
  const rubble = scene.rubble[y]![x]!;
  const all = {
    square: `(${x}, ${y})${rubble > 0 ? `, on ${rubble} rubble` : ""}`,
    health: `${own ? +own.health.toFixed(2) : health} of ${maxHealth}`,
    // An outbreak makes a zombie stronger by the same factor as it makes it healthier.
    damage: stats.damage > 0 && +((stats.damage * maxHealth) / stats.health).toFixed(2),
    condition: CONDITIONS[condition] && `${CONDITIONS[condition]}${left ? `, ${left} more` : ""}`,
    core: own && delay(own.coreDelay, own.coreReady),
    weapon: own && stats.range > 0 && delay(own.weaponDelay, own.weaponReady),
  };
  return Object.entries(all).flatMap(([label, value]) => (value ? { label, value } : []));
}

export function ranges(scene: Scene, id: Piece["id"]): Range[] {
  const robot = scene.robots.find((robot) => robot.id === id)!;
  const stats = STATS[robot.type];
  function within(radius: number, isIn = (_distance: number) => true): Point[][] {
    const reach = Math.floor(Math.sqrt(radius));
    const cells: Point[][] = [];
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const [square, distance] = [{ x: robot.x + dx, y: robot.y + dy }, dx * dx + dy * dy];
        if (distance <= radius && isIn(distance) && isOnMap(boardOf(scene), square)) cells.push(cornersOf(square));
      }
    }
    return cells;
  }
  const all: Range[] = [];
  // The undead see the whole map.
  if (stats.sight < Infinity) all.push({ label: `sight ${stats.sight}`, cells: within(stats.sight) });
  if (robot.type === "archon") all.push({ label: `repair ${REPAIR_RANGE}`, cells: within(REPAIR_RANGE) });
  if (stats.range > 0) {
    const label = `attack ${stats.minRange > 0 ? `${stats.minRange} to ` : ""}${stats.range}`;
    all.push({ label, cells: within(stats.range, (distance) => isInRange(stats, distance)), harms: true });
  }
  // A den hurts those around it when its zombies find no room.
  if (robot.type === "den") all.push({ label: "crowding 2", cells: within(2), harms: true });
  return all;
}
