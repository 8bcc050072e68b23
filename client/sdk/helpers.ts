// All of the SDK that is pure. It also runs in the sandbox, so it loads no zod and nothing of Node's.
export type { Model } from "../../shared/games/model.ts";
export type { Bot, Context, Debug } from "./bot.ts";
/** The types and helpers for maze, in which mice race for rice. */
export * as maze from "./maze/index.ts";
/** The types and helpers for royale, in which the last bot standing wins. */
export * as royale from "./royale/index.ts";
/** The types and helpers for zombies, in which armies fight each other and the undead. */
export * as zombies from "./zombies/index.ts";
