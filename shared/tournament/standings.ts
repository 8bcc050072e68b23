import { ranksOf } from "../ranks.ts";
import { bestFirst, type Criterion, decider } from "./order.ts";
import type { Position, Schedule, Tally } from "./schedule.ts";
import type { Absence, Column, TournamentState } from "./state.ts";

export type Figure = Column & { value(position: Position): number };

export type StandingsTable = Pick<TournamentState, "columns" | "standings">;

/** A format calls its matches on the schedule, and says how that ranks the entrants. */
export type Format = (schedule: Schedule) => Ranking;

export type Ranking = {
  figures: Figure[];
  /** The first is what the format is played for. */
  criteria: Criterion<Position>[];
  /** Where entrants go out, those who go out together share a rank. Elsewhere every tie is broken in the end. */
  isOut?(position: Position): boolean;
};

const TALLY_TITLES: Record<keyof Tally, string> = {
  played: "Matches",
  won: "Won",
  drawn: "Drawn",
  lost: "Lost",
  forfeits: "Forfeits",
  score: "Total score",
};

/** Figures that count matches, not series. */
export function tallied({ tallies }: Schedule, keys = Object.keys(TALLY_TITLES) as (keyof Tally)[]): Figure[] {
  return keys.map((key) => ({ key, title: TALLY_TITLES[key], value: (position) => tallies[position]![key] }));
}

/** Where and how an entrant went out of a knockout. */
export type Exit = { stage: number; place: number };

export function byExit(schedule: Schedule, exits: Map<Position, Exit>): Ranking {
  return {
    figures: tallied(schedule),
    criteria: [
      { name: "stage reached", value: (position) => exits.get(position)?.stage ?? schedule.stages.length },
      { name: "place", value: (position) => -(exits.get(position)?.place ?? 0) },
    ],
    isOut: (position) => exits.has(position),
  };
}

export function tableOf(
  schedule: Schedule,
  ranking: Ranking,
  finished: boolean,
): StandingsTable & Pick<TournamentState, "champion"> {
  const { figures, criteria, isOut } = ranking;
  const { positions, entrants, heedsAbsence } = schedule;
  const lastResort = { name: schedule.lastResort, value: (position: Position) => -position };
  const all = finished && !isOut ? [...criteria, lastResort] : criteria;
  const tiers = positions.map((position) => (heedsAbsence ? tierOf(schedule, position) : STAYED));
  const byFormat = bestFirst(all);
  const ranks = ranksOf(positions, (a, b) => {
    return tiers[a]!.place - tiers[b]!.place || (tiers[a]!.place === LAST ? 0 : byFormat(a, b));
  });
  const order = positions.toSorted((a, b) => ranks[a]! - ranks[b]!);

  function tieBreak(position: Position, neighbour: Position | undefined, word: string): string | null {
    if (isOut || neighbour === undefined || tiers[neighbour] !== tiers[position]) return null;
    const decisive = decider(all, position, neighbour);
    return decisive && decisive !== all[0] ? `Level on ${all[0]!.name}; ${word} on ${decisive.name}.` : null;
  }

  const standings = order.map((position, row) => ({
    entrant: entrants[position]!,
    rank: ranks[position]!,
    seeding: position + 1,
    done: finished || (isOut?.(position) ?? false),
    figures: Object.fromEntries(figures.map(({ key, value }) => [key, value(position)])),
    tieBreak:
      tiers[position]!.note ??
      tieBreak(position, order[row + 1], "ahead") ??
      tieBreak(position, order[row - 1], "behind"),
    absence: absenceOf(schedule, position),
  }));
  const [first, second] = standings;
  const isWon = finished && second!.rank > 1 && !first!.absence && positions.some((at) => schedule.hasPlayed(at));
  return {
    columns: figures.map(({ key, title }) => ({ key, title })),
    standings,
    champion: isWon ? first!.entrant : null,
  };
}

// Whatever the format says, it ranks only within these.
const STAYED = { place: 1, note: null };
const REMOVED = { place: 2, note: "Removed, so behind all who stayed and played." };
const LAST = 3;
const NEVER_PLAYED = {
  removed: { place: LAST, note: "Removed before it played a whole match, so behind all who did." },
  "no-show": { place: LAST, note: "Forfeited every match, so behind all who played." },
};

function tierOf(schedule: Schedule, position: Position) {
  const absence = absenceOf(schedule, position);
  if (!absence) return STAYED;
  return schedule.hasPlayed(position) ? REMOVED : NEVER_PLAYED[absence];
}

function absenceOf(schedule: Schedule, position: Position): Absence | null {
  if (schedule.removed.has(position)) return "removed";
  return schedule.tallies[position]!.played > 0 && !schedule.hasPlayed(position) ? "no-show" : null;
}
