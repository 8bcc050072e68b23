import { createRequire } from "node:module";
import type { Game } from "../../../shared/games/game.ts";

/** What a bot's process reads before `start`. `server/games/rules-script.ts` says what the script is. */
export type LentRules = { type: "rules"; script: string };

/** The script runs only for a bot that asks, so no other takes longer to start. */
export function gameIn({ script }: LentRules): () => Game {
  let game: Game | undefined;
  return () => (game ??= new Function("ringsideGame", script)(createRequire(import.meta.url)("ringside/game")) as Game);
}
