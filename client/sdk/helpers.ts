// All of the SDK that is pure. It also runs in the sandbox, so it loads no zod and nothing of Node's.
export type { Bot, Context, Debug } from "./bot.ts";
export * as maze from "./maze/index.ts";
export * as royale from "./royale/index.ts";
export * as zombies from "./zombies/index.ts";
