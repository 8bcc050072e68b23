// The first release let a game have any further member. `model`, `toMove` and `setupSchema` got their meaning later, so
// an older plug-in may have a namesake: a member of its own under such a name. Only the game itself sees a namesake.
import { z } from "zod";
import type { Game } from "../../../shared/games/game.ts";
import { specify, startState } from "../../../shared/match/spec.ts";
import { isLike } from "./misspellings.ts";

/** What each must be, to count as Ringside's. */
const MEANINGS = {
  model: "an object with imagine() and actions()",
  toMove: "a function that gives a list of seats",
  setupSchema: "a zod schema of what setup() gives",
};

export type Namesake = keyof typeof MEANINGS;

/** A game whose model can imagine was written for these members. It has no namesake, and its mistakes are refused. */
export function namesakesIn(game: Game): Namesake[] {
  const [model, setupSchema] = [Object(game.model), game.setupSchema];
  if (model.imagine || Object.keys(model).some((key) => isLike(key, "imagine"))) return [];
  const players = Array.from({ length: game.seats.usual }, (_, seat) => String(seat));
  const start = () => startState(game, specify(game, { players, seed: "trial" }));
  const found: Namesake[] = game.model === undefined ? [] : ["model"];
  if (game.toMove !== undefined && throws(() => z.array(z.int()).parse(game.toMove!(start())))) found.push("toMove");
  if (setupSchema !== undefined && throws(() => z.parse(setupSchema, game.setup(start(), 0))))
    found.push("setupSchema");
  return found;
}

function throws(trial: () => unknown): boolean {
  try {
    trial();
    return false;
  } catch {
    return true;
  }
}

export const namesakeWarning = (name: Namesake) => `Ringside ignores ${name}, as it is not ${MEANINGS[name]}.`;

/** The game's methods still find their namesakes on `this`. The page gets this function as text, so it uses no other. */
export function withoutNamesakes(game: Game, namesakes: readonly Namesake[]): Game {
  if (namesakes.length === 0) return game;
  const members: PropertyDescriptorMap = {};
  for (let owner = game; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const key of Object.getOwnPropertyNames(owner)) {
      const member = game[key as keyof Game];
      members[key] = { value: typeof member === "function" ? member.bind(game) : member, enumerable: true };
    }
  }
  for (const name of namesakes) delete members[name];
  return Object.defineProperties({} as Game, members);
}
