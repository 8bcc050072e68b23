import type { Action, Mouse, Setup, View } from "../../../shared/games/maze/schemas.ts";
import type { Bot as AnyBot } from "../bot.ts";

export type { Cell, Move } from "../../../shared/games/maze/grid.ts";
export { cellsOf, distances, exits, FLOOR, path, RICE, WALL } from "../../../shared/games/maze/grid.ts";
export type { Action, Mouse, Setup, View };
/** A bot for maze. `Memory` is the type of `context.memory`. */
export type Bot<Memory extends object = Record<string, unknown>> = AnyBot<View, Action, Setup, Memory>;
