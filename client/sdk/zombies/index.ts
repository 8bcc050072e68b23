import type { Action, Order, SeenRobot, Setup, Tile, View } from "../../../shared/games/zombies/schemas.ts";
import type { Bot as AnyBot } from "../bot.ts";

export { Army, perRobot } from "./army.ts";
export * from "./basics.ts";
export type { Controller } from "./controller.ts";
export type { Signal } from "./senses.ts";
export { Terrain } from "./terrain.ts";
export type { Action, Order, SeenRobot as Robot, Setup, Tile, View };
/** A bot for zombies. `Memory` is the type of `context.memory`. */
export type Bot<Memory extends object = Record<string, unknown>> = AnyBot<View, Action, Setup, Memory>;
