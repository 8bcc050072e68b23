import type { Game } from "./game.ts";

/** The seats that get a turn in the next round, in order: those that are not out, and that the game has to move. */
export function seatsToMove(game: Game, state: unknown): number[] {
  const standings = game.standings(state);
  const named = game.toMove?.(state);
  const seats = [];
  for (let seat = 0; seat < standings.length; seat++) {
    if (standings[seat]!.out === null && (!named || named.includes(seat))) seats.push(seat);
  }
  return seats;
}
