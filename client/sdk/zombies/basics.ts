export { BLOCKING_RUBBLE, REPAIR_RANGE, SLOWING_RUBBLE } from "../../../shared/games/zombies/formulas.ts";
export type { Direction, Square } from "../../../shared/games/zombies/geometry.ts";
export { DIRECTIONS, distance, heading, isOnMap, neighbour, turn } from "../../../shared/games/zombies/geometry.ts";
export type { Buildable, RobotType, Side, Stats, Team } from "../../../shared/games/zombies/robots.ts";
export { BUILDABLE, opponentOf, STATS } from "../../../shared/games/zombies/robots.ts";
