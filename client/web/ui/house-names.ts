import type { EntrantView, GameView } from "../../../shared/event/views.ts";
import { houseNameOf, nameKey } from "../../../shared/names.ts";

/** For a list that also offers entrants, one of whom may have a house bot's name. */
export function houseNamesOf({ bots }: GameView, entrants: readonly EntrantView[]): string[] {
  const taken = new Set(entrants.map(({ name }) => nameKey(name)));
  return bots.map((bot) => houseNameOf(bot, (name) => taken.has(nameKey(name))));
}
