// The first release let a game have any further member. `model`, `toMove` and `setupSchema` got their meaning later, so
// an older plug-in may have a namesake: a member of its own under such a name. Only the game itself sees a namesake.

import { z } from "zod";
import type { Game } from "../../../shared/games/game.ts";
import { startState } from "../../../shared/match/spec.ts";
import { trialSpecOf } from "../trial-spec.ts";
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
  const model = Object(game.model);
  if (model.imagine || Object.keys(model).some((key) => isLike(key, "imagine"))) return [];
  const start = () => startState(game, trialSpecOf(game));
  const isNamesake: Record<Namesake, () => boolean> = {
    model: () => true,
    toMove: () => throws(() => z.array(z.int()).parse(game.toMove!(start()))),
    setupSchema: () => throws(() => z.parse(game.setupSchema!, game.setup(start(), 0))),
  };
  return (Object.keys(MEANINGS) as Namesake[]).filter((name) => game[name] !== undefined && isNamesake[name]());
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
  const members: Record<string, unknown> = {};
  for (let owner = game; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const key of Object.getOwnPropertyNames(owner)) {
      const member = game[key as keyof Game];
      members[key] = typeof member === "function" ? member.bind(game) : member;
    }
  }
  for (const name of namesakes) delete members[name];
  return members as unknown as Game;
}
