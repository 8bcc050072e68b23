import { play } from "./play.ts";

/**
 * Plays each seed once for each of `rotations` turns of the seats. `wins` is by a bot's place in `bots`,
 * so with one rotation it is by seat.
 */
export async function series(game, bots, { seeds, rotations = bots.length, options = {} }) {
  const tally = { matches: 0, draws: 0, wins: bots.map(() => 0), results: [] };
  for (let seed = 0; seed < seeds; seed++) {
    for (let turn = 0; turn < rotations; turn++) {
      const placeOf = (seat) => (seat + turn) % bots.length;
      const seated = bots.map((_, seat) => bots[placeOf(seat)]);
      const { result } = await play(game, seated, { seed: String(seed), options, keepJournal: false });
      tally.matches++;
      tally.results.push(result);
      if (result.winner === null) tally.draws++;
      else tally.wins[placeOf(result.winner)]++;
    }
  }
  return tally;
}

/** Pearson's statistic against equal counts. */
export function chiSquared(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** By the number of counts: the statistic that equal chances exceed once in a hundred times. */
export const CHI_SQUARED_LIMIT = { 2: 6.63, 3: 9.21, 4: 11.34, 5: 13.28, 8: 18.48, 16: 30.58 };
