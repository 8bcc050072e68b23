import { games } from "../../../shared/games/index.ts";
import type { FindRules } from "../bot-runner.ts";

/** For a program of the entrant's own, which has the rules of the built-in games and of no other. */
export async function builtInRules(name: string): Promise<FindRules> {
  const versions = await Promise.all((Object.hasOwn(games, name) ? games[name]! : []).map((load) => load()));
  return ({ rulesVersion = 1 }) => {
    const found = versions[rulesVersion - 1];
    if (found) return found.default;
    const remedy = versions.length > 0 ? "upgrade Ringside" : 'run the bot with "ringside connect" and --plugin';
    throw new Error(`context.model() needs version ${rulesVersion} of the rules of ${name}: ${remedy}.`);
  };
}
