// What the camera, the charts and the result card are told.
import { indexOf, squareAt } from "../../../../shared/games/zombies/geometry.ts";
import { isSide, SIDES, type Side } from "../../../../shared/games/zombies/robots.ts";
import type { Event, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { middleOf } from "../plane.ts";
import type { Change, Chart, Hotspot, Round } from "../renderer.ts";
import type { Kind } from "./looks.ts";
import { boardOf, witness } from "./sight.ts";

export const isDeath = ({ type }: Event) => type === "killed" || type === "disintegrated" || type === "penalised";

export const isLeader = ({ type, team }: Kind) => type === "archon" && isSide(team);
export const isDen = ({ type, team }: Kind) => type === "den" && team === "zombie";

export function hotspots(change: Change<Scene, Event>, fogSeat: number | null): Hotspot[] {
  const { next, events } = witness(change, fogSeat);
  const board = boardOf(next);
  const leaders = next.robots.filter(isLeader);
  const leaderSquares = new Set(leaders.map((leader) => indexOf(board, leader)));
  const attackOn = (aim: number): Hotspot =>
    leaderSquares.has(aim)
      ? { ...middleOf(squareAt(board, aim)), weight: 5, sound: "hit" }
      : { ...middleOf(squareAt(board, aim)), weight: 1, sound: "shot" };
  return [
    ...leaders.map((leader) => ({ ...middleOf(leader), weight: 0 })),
    ...next.robots.filter(({ aim }) => aim >= 0).map(({ aim }) => attackOn(aim)),
    ...events.flatMap((event) => spotsOf(event, next)),
  ];
}

function spotsOf({ type, robot }: Event, { robots }: Scene): Hotspot[] {
  if (type === "wave") return robots.filter(isDen).map((den) => ({ ...middleOf(den), weight: 3, sound: "alarm" }));
  if (!robot) return [];
  const at = middleOf(robot);
  if (type === "risen") return [{ ...at, weight: isLeader(robot) ? 30 : 5, sound: "rise" }];
  if (type === "activated") return [{ ...at, weight: isLeader(robot) ? 30 : 3, sound: "gain" }];
  if (isLeader(robot) || isDen(robot)) return [{ ...at, weight: isDen(robot) ? 50 : 100, sound: "knockout" }];
  return [{ ...at, weight: isSide(robot.team) ? 10 : 3, sound: "fall" }];
}

const sidesIn = ({ stocks }: Scene) => SIDES.slice(0, stocks.length);
const armyOf = ({ robots }: Scene, side: Side) =>
  robots.reduce((count, { team, type }) => count + +(team === side && type !== "archon"), 0);

export const charts: Chart<Scene>[] = [
  { label: "Army", value: (scene) => sidesIn(scene).map((side) => armyOf(scene, side)) },
  { label: "Parts", value: ({ stocks }) => stocks },
  { label: "Zombies", value: ({ robots }) => robots.filter((one) => one.team === "zombie" && !isDen(one)).length },
];

export function totals(rounds: readonly Round<Scene, Event>[]) {
  const each = (label: string, value: (side: Side) => number) => ({
    label,
    bySeat: rounds[0] ? sidesIn(rounds[0].scene).map(value) : [],
  });
  const deaths = rounds.flatMap(({ events }) => events.filter(isDeath)).map(({ robot, by }) => ({ ...robot!, by }));
  const undead = deaths.filter(({ team }) => team === "zombie");
  return [
    each("Largest army", (side) => rounds.reduce((most, { scene }) => Math.max(most, armyOf(scene, side)), 0)),
    each("Robots lost", (side) => deaths.filter(({ team }) => team === side).length),
    each("Zombies slain", (side) => undead.filter((one) => one.by === side && !isDen(one)).length),
    each("Dens razed", (side) => undead.filter((one) => one.by === side && isDen(one)).length),
  ];
}
