import { zombies } from "ringside";

export type Square = zombies.Square;

export const NEVER = Number.NEGATIVE_INFINITY;

/** The item with the highest score, leaving out those that score `NEVER`. */
export function best<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let winner: Item | undefined;
  let top = NEVER;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > top) {
      top = score;
      winner = item;
    }
  }
  return winner;
}

export const nearest = <Place extends Square>(from: Square, places: Iterable<Place>) =>
  best(places, (place) => -zombies.distance(from, place));

export const within = <Place extends Square>(radius: number, from: Square, places: readonly Place[]) =>
  places.filter((place) => zombies.distance(from, place) <= radius);

/** As the crow flies, not squared. */
export const span = (a: Square, b: Square) => Math.sqrt(zombies.distance(a, b));

export const sum = <Item>(items: readonly Item[], amountOf: (item: Item) => number) =>
  items.reduce((total, item) => total + amountOf(item), 0);
