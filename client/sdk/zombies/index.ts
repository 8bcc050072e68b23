import type { Action, Order, SeenRobot, Setup, Tile, View } from "../../../shared/games/zombies/schemas.ts";
import type { Bot as AnyBot } from "../bot.ts";

export { BLOCKING_RUBBLE, REPAIR_RANGE, SLOWING_RUBBLE } from "../../../shared/games/zombies/formulas.ts";
export type { Direction, Square } from "../../../shared/games/zombies/geometry.ts";
export { DIRECTIONS, distance, heading, isOnMap, neighbour, turn } from "../../../shared/games/zombies/geometry.ts";
export type { Buildable, RobotType, Side, Stats, Team } from "../../../shared/games/zombies/robots.ts";
export { BUILDABLE, opponentOf, STATS } from "../../../shared/games/zombies/robots.ts";
export { Army, perRobot } from "./army.ts";
export type { Controller } from "./controller.ts";
export type { Signal } from "./senses.ts";
export { Terrain } from "./terrain.ts";
export type { Action, Order, SeenRobot as Robot, Setup, Tile, View };
export type Bot<Memory extends object = Record<string, unknown>> = AnyBot<View, Action, Setup, Memory>;
