import type { Action, Other, Setup, View, Zone } from "../../../shared/games/royale/schemas.ts";
import type { Bot as AnyBot } from "../bot.ts";

export { canHit, MAX_HEALTH, RANGE, SIGHT, shotDamage } from "../../../shared/games/royale/combat.ts";
export type { Cell, Goal, Move } from "../../../shared/games/royale/hex.ts";
export {
  BUSH,
  cellsOf,
  distance,
  distances,
  exits,
  FLOOR,
  lineOfSight,
  neighbours,
  path,
  WALL,
} from "../../../shared/games/royale/hex.ts";
export { isSafe, route } from "../../../shared/games/royale/safety.ts";
export type { Action, Other, Setup, View, Zone };
/** A bot for royale. `Memory` is the type of `context.memory`. */
export type Bot<Memory extends object = Record<string, unknown>> = AnyBot<View, Action, Setup, Memory>;
