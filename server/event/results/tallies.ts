import { matchesIn, type ResultFilter, type Tally } from "../../../shared/event/results.ts";
import type { SeatOutcome } from "../../../shared/ranks.ts";
import type { Steps } from "../../../shared/steps.ts";
import { type Entry, fitOf, outcomeOf, pointsOf, type Seat } from "./entry.ts";
import { Meetings } from "./meetings.ts";

const ENTRIES_A_STEP = 200;

/** The matches that have one version, opponent or map. `seat` is the version's or the opponent's, in one of them. */
export class Count {
  readonly seat: Seat | undefined;
  readonly #outcomes = { won: 0, drawn: 0, lost: 0, score: 0 };

  constructor(seat?: Seat) {
    this.seat = seat;
  }

  add(own: Seat, rivals: readonly Seat[]): void {
    this.#outcomes[outcomeOf(own, rivals)]++;
    for (const rival of rivals) this.#outcomes.score += pointsOf(own, rival) / rivals.length;
  }

  get tally(): Tally {
    return { ...this.#outcomes, score: this.#outcomes.score / Math.max(1, matchesIn(this.#outcomes)) };
  }
}

class Counts extends Map<string, Count> {
  of(key: string, seat?: Seat): Count {
    return this.get(key) ?? this.set(key, new Count(seat)).get(key)!;
  }
}

/** Each table follows every part of the filter but its own, so that it shows what else could be chosen. */
export function* talliesOf(entries: readonly Entry[], owner: string, filter: ResultFilter) {
  const [total, meetings] = [new Count(), new Meetings()];
  const [versions, opponents, maps] = [new Counts(), new Counts(), new Counts()];
  for (const [at, entry] of entries.entries()) {
    if (at % ENTRIES_A_STEP === 0) yield;
    const { own, rivals, chosen, play, version, opponent, map } = fitOf(entry, owner, filter);
    // What is chosen has a row, and so a name, even if the rest of the filter leaves it no match.
    if (filter.version !== undefined && version) versions.of(own.version, own);
    if (filter.opponent !== undefined && opponent) opponents.of(filter.opponent, chosen[0]);
    if (filter.map !== undefined && map) maps.of(filter.map);
    if (!play) continue;
    if (version && opponent && map) total.add(own, chosen);
    if (version && opponent) maps.of(entry.setting.map).add(own, chosen);
    if (opponent && map) {
      versions.of(own.version, own).add(own, chosen);
      meetings.add(own, chosen, entry);
    }
    if (version && map) for (const same of byOwner(rivals)) opponents.of(same[0]!.owner, same[0]).add(own, same);
  }
  return { total, versions, opponents, maps, meetings };
}

/** A house bot may have several seats. */
function byOwner(seats: readonly Seat[]): Seat[][] {
  const groups: Seat[][] = [];
  for (const seat of seats) {
    const group = groups.find(([first]) => first!.owner === seat.owner);
    if (group) group.push(seat);
    else groups.push([seat]);
  }
  return groups;
}

export type Page = { outcome?: SeatOutcome; before?: number; limit: number };

/** The numbers of the matches behind a figure, newest first. */
export function* numbersBehind(entries: readonly Entry[], owner: string, asked: ResultFilter & Page): Steps<number[]> {
  const { outcome, before = Number.POSITIVE_INFINITY, limit } = asked;
  const numbers: number[] = [];
  for (let at = entries.findLastIndex(({ number }) => number < before); at >= 0 && numbers.length < limit; at--) {
    if (at % ENTRIES_A_STEP === 0) yield;
    const { own, chosen, play, version, opponent, map } = fitOf(entries[at]!, owner, asked);
    const fits = play && version && opponent && map && (outcome === undefined || outcome === outcomeOf(own, chosen));
    if (fits) numbers.push(entries[at]!.number);
  }
  return numbers;
}
