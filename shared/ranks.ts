/** Each item's rank from 1, where ties share a rank (1, 1, 3). `compare` is negative when its first item is better. */
export function ranksOf<T>(items: readonly T[], compare: (a: T, b: T) => number): number[] {
  const order = items.map((_, index) => index).sort((a, b) => compare(items[a]!, items[b]!));
  const ranks = new Array<number>(items.length);
  order.forEach((index, place) => {
    const before = order[place - 1];
    ranks[index] = before !== undefined && compare(items[before]!, items[index]!) === 0 ? ranks[before]! : place + 1;
  });
  return ranks;
}

/** The seat that is alone in first place, if one is. */
export const soleWinner = (ranks: readonly number[]) =>
  ranks.indexOf(1) === ranks.lastIndexOf(1) ? ranks.indexOf(1) : null;

/** How a match went for one of its bots. */
export const SEAT_OUTCOMES = ["won", "drawn", "lost"] as const;
export type SeatOutcome = (typeof SEAT_OUTCOMES)[number];
