import type { Bot } from "ringside";

/** Each game's house bots by name, weakest first. Loaded on demand, as the games are. */
export const houseBots: Record<string, () => Promise<{ default: Record<string, Bot> }>> = {
  maze: () => import("./maze/index.ts"),
  royale: () => import("./royale/index.ts"),
  zombies: () => import("./zombies/index.ts"),
};
