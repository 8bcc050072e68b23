import { ordinal, rate, rating } from "openskill";
import { bradleyTerryFull } from "openskill/models";

type Estimate = { mu: number; sigma: number };

/** `proven` is what its owner's earlier bots had earned, for as long as this is less sure. */
export type Rating = Estimate & { proven?: Estimate | undefined };

/** The least sigma with which a changed bot plays its first match. A newcomer has 8.3, and an old hand about 1.6. */
export const RENEWED_SIGMA = 6;
/** With a sigma of this or less, a fall in `mu` is no longer taken for chance. */
const SURE_SIGMA = 3;

export const firstRating = (): Rating => rating();

/**
 * What the ladder is sorted by: a skill that the bot very probably has at least. A new bot has 0. A changed bot keeps
 * the proven skill, less what `mu` has lost since. So a higher sigma costs no places, and the luck that it lets in wins none.
 */
export function skillOf({ mu, sigma, proven }: Rating): number {
  const own = ordinal({ mu, sigma });
  return proven ? Math.max(own, ordinal({ mu: Math.min(mu, proven.mu), sigma: proven.sigma })) : own;
}

/** The rating that a changed bot takes over. Changes do not add up, and the skill stays as it is. */
export function renewed(before: Rating): Rating {
  const { mu, sigma, proven } = before;
  const raised = { mu, sigma: Math.max(sigma, RENEWED_SIGMA) };
  if (!proven || ordinal({ mu, sigma }) >= skillOf(before)) return { ...raised, proven: { mu, sigma } };
  return { ...raised, proven: sigma <= SURE_SIGMA ? { ...proven, mu: Math.min(mu, proven.mu) } : proven };
}

/** The ratings after a match. Both lists are by seat, and ties share a rank. */
export function rateMatch(ratings: readonly Rating[], ranks: readonly number[]): Rating[] {
  if (ratings.length < 2) return [...ratings];
  const teams = ratings.map(({ mu, sigma }) => [{ mu, sigma }]);
  // The default model, Plackett-Luce, can give those who share first place less than the one behind them.
  return rate(teams, { rank: [...ranks], model: bradleyTerryFull }).map(([own], seat) => {
    const [{ mu, sigma }, { proven }] = [own!, ratings[seat]!];
    return { mu, sigma, ...(proven && sigma > proven.sigma && { proven }) };
  });
}

type Waiting = {
  id: string;
  rating: Rating;
  waitedMs: number;
  /** It asks for no match, but will be another's opponent. */
  isResting?: boolean;
  /** The opponents of its last few matches, once for each meeting. */
  recent: readonly string[];
};

type LadderRoom = {
  seats: { min: number; usual: number };
  /** The most matches to start now. */
  matches: number;
  /** Whether other bots are in ladder matches, and so worth a short wait. */
  othersPlaying: boolean;
};

/** How long a bot is kept waiting for a full match of fresh opponents. Ask again at least this often. */
export const PATIENCE_MS = 5000;

/** In points of `mu`: what one recent meeting counts against an opponent, and a second's wait for it. */
const REPEAT_COST = 6;
const WAIT_CREDIT = 0.2;

/**
 * The matches to start now, each a list of ids. Whoever has waited longest is always in the first, so nobody starves.
 * Seats should be shuffled by the match's seed.
 */
export function pairLadder(waiting: readonly Waiting[], { seats, matches, othersPlaying }: LadderRoom): string[][] {
  const fewest = Math.max(2, seats.min);
  const usual = Math.max(fewest, seats.usual);
  const queue = waiting.toSorted(
    (a, b) => Number(a.isResting ?? 0) - Number(b.isResting ?? 0) || b.waitedMs - a.waitedMs,
  );
  const chosen: string[][] = [];
  while (chosen.length < matches && queue.length >= fewest && !queue[0]!.isResting) {
    const first = queue.shift()!;
    const table = [first];
    while (table.length < usual && queue.length > 0) {
      const costs = queue.map((bot) => costOf(bot, table));
      table.push(...queue.splice(costs.indexOf(Math.min(...costs)), 1));
    }
    // Without this wait, bots that finish together would only ever meet each other.
    const isPoor = table.length < usual || table.slice(1).every(({ id }) => first.recent.includes(id));
    if (isPoor && othersPlaying && first.waitedMs < PATIENCE_MS) break;
    chosen.push(table.map(({ id }) => id));
  }
  return chosen;
}

function costOf(bot: Waiting, table: Waiting[]): number {
  const against = table.map(
    ({ rating, recent }) =>
      Math.abs(rating.mu - bot.rating.mu) + REPEAT_COST * recent.filter((id) => id === bot.id).length,
  );
  return against.reduce((sum, cost) => sum + cost) / table.length - (WAIT_CREDIT * bot.waitedMs) / 1000;
}
