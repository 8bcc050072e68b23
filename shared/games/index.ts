import type { Game } from "./game.ts";

/** Loaded on demand, so that a command or a page pays only for the game it plays. */
export const games: Record<string, () => Promise<{ default: Game }>> = {
  maze: () => import("./maze/index.ts"),
  royale: () => import("./royale/index.ts"),
  zombies: () => import("./zombies/index.ts"),
};
