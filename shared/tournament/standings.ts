import { ranksOf } from "../ranks.ts";
import { bestFirst, type Criterion, decider } from "./order.ts";
import type { Schedule } from "./schedule.ts";
import type { Absence, Column, Position, TournamentState } from "./state.ts";
import { addTo, emptyTally, type Tally } from "./tallies.ts";

export type Figure = Column & { value(position: Position): number };

export type StandingsTable = Pick<TournamentState, "columns" | "standings">;

export type Table = StandingsTable & Pick<TournamentState, "champion">;

/** A format calls its matches on the schedule, and says how that ranks the entrants. */
export type Format = (schedule: Schedule) => Rank;

/** The tallies are by position. */
export type Rank = (tallies: Tally[]) => Ranking;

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
export function tallied(tallies: Tally[], keys = Object.keys(TALLY_TITLES) as (keyof Tally)[]): Figure[] {
  return keys.map((key) => ({ key, title: TALLY_TITLES[key], value: (position) => tallies[position]![key] }));
}

export function byExit({ exits, stage }: Schedule): Rank {
  return (tallies) => ({
    figures: tallied(tallies),
    criteria: [
      { name: "stage reached", value: (position) => exits.get(position)?.stage ?? stage + 1 },
      { name: "place", value: (position) => -(exits.get(position)?.place ?? 0) },
    ],
    isOut: (position) => exits.has(position),
  });
}

export function tableOf(schedule: Schedule, rank: Rank, finished: boolean): Table {
  const { positions, entrants } = schedule.workings.draw;
  const { tallies, removed } = totalsOf(schedule);
  const { figures, criteria, isOut } = rank(tallies);
  const absences = tallies.map((tally, position) => absenceOf(tally, removed.has(position)));
  const lastResort = { name: schedule.lastResort, value: (position: Position) => -position };
  const all = finished && !isOut ? [...criteria, lastResort] : criteria;
  const tiers = tallies.map((tally, position) => (schedule.heedsAbsence ? tierOf(tally, absences[position]!) : STAYED));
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
    absence: absences[position]!,
  }));
  const [first, second] = standings;
  const isWon = finished && second!.rank > 1 && !first!.absence && tallies.some(hasPlayed);
  return {
    columns: figures.map(({ key, title }) => ({ key, title })),
    standings,
    champion: isWon ? first!.entrant : null,
  };
}

/** `removed` are all who left while the tournament ran, or have forfeited a match by being removed. */
function totalsOf({ positions, field, workings }: Schedule) {
  const [tallies, removed] = [positions.map(emptyTally), new Set(field.removed)];
  for (const { contests } of workings.stages) {
    for (const contest of contests) {
      for (const earned of contest!.earnings) {
        addTo(tallies[earned.position]!, earned);
        if (earned.isRemoved) removed.add(earned.position);
      }
    }
  }
  return { tallies, removed };
}

// Whatever the format says, it ranks only within these.
const STAYED = { place: 1, note: null };
const REMOVED = { place: 2, note: "Removed, so behind all who stayed and played." };
const LAST = 3;
const NEVER_PLAYED = {
  removed: { place: LAST, note: "Removed before it played a whole match, so behind all who did." },
  "no-show": { place: LAST, note: "Forfeited every match, so behind all who played." },
};

const hasPlayed = ({ played, forfeits }: Tally) => played > forfeits;

function tierOf(tally: Tally, absence: Absence | null) {
  if (!absence) return STAYED;
  return hasPlayed(tally) ? REMOVED : NEVER_PLAYED[absence];
}

function absenceOf(tally: Tally, isRemoved: boolean): Absence | null {
  if (isRemoved) return "removed";
  return tally.played > 0 && !hasPlayed(tally) ? "no-show" : null;
}
