import type { Game } from "../../../shared/games/game.ts";

const OPTIONAL = ["maps", "setupSchema", "budgetScale", "toMove", "stepWithDeeds", "model"];

/** A sentence for each member that looks like an optional one which the game lacks. It may be meant, so it is no error. */
export const misspellingsIn = (game: Game): string[] => [
  ...misspelt(game, "", OPTIONAL),
  ...misspelt(game.maps, "maps.", ["warnings", "ownSeed"]),
  ...misspelt(game.model, "model.", ["clone"]),
];

function misspelt(owner: object = {}, path: string, optional: string[]): string[] {
  return Object.keys(owner).flatMap((key) => {
    const meant = optional.find((name) => !(name in owner) && isLike(key, name));
    return meant ? `Ringside ignores ${path}${key}. Did you mean ${path}${meant}?` : [];
  });
}

/** Whether they differ only in case, and by one letter that is added, left out, changed or moved. */
export function isLike(one: string, other: string): boolean {
  const near = new Set(shortenings(one));
  return shortenings(other).some((word) => near.has(word));
}

/** The word in lower case, whole and without each of its letters. */
function shortenings(word: string): string[] {
  const lower = word.toLowerCase();
  return [lower, ...[...lower].map((_, at) => lower.slice(0, at) + lower.slice(at + 1))];
}
