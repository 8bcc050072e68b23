import type { Bot } from "ringside";

type HouseBots = { default: Record<string, Bot>; hints: Record<string, string> };

/** Each game's house bots by name, weakest first, and what each does better. Loaded on demand, as the games are. */
export const houseBots: Record<string, () => Promise<HouseBots>> = {
  maze: () => import("./maze/index.ts"),
  royale: () => import("./royale/index.ts"),
  zombies: () => import("./zombies/index.ts"),
};

/** These built-in bots came after the first release, so a user's own file or program may have the name, and keeps it. */
export const NEWCOMERS = ["searcher"];
