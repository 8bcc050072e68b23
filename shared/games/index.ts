import type { Game } from "./game.ts";

/**
 * Each built-in game's rules, from version 1 up. Changed rules are added at the end, and the old ones stay for the
 * matches that were played under them. Loaded on demand, so that a command or a page pays only for the game it plays.
 */
export const games: Record<string, (() => Promise<{ default: Game }>)[]> = {
  maze: [() => import("./maze/index.ts")],
  royale: [() => import("./royale/index.ts")],
  zombies: [() => import("./zombies/index.ts")],
};
