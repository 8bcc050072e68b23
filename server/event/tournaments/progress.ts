import { isDeepStrictEqual } from "node:util";
import type { Steps } from "../../../shared/steps.ts";
import { placeOfKey } from "../../../shared/tournament/keys.ts";
import { outlineOf } from "../../../shared/tournament/outline.ts";
import type { Contest, FixtureResult, Stage, TournamentState } from "../../../shared/tournament/state.ts";
import { isSealed, tournamentState } from "../../../shared/tournament/tournament.ts";
import { Cache } from "../../store/cache.ts";
import { countedForfeits, countedRanks, isStruck, type MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { TournamentRecord } from "../../store/tournaments.ts";

/** A tournament's matches, and the state that follows from them. A result costs only what it changes. */
export class Progress {
  readonly #store: Store;
  /** These four are by fixture. First the ids of its matches, of which all but one at most are struck. */
  readonly #attempts: Cache<string, readonly string[]>;
  readonly #results: Cache<string, FixtureResult>;
  /** Its result has changed since `#state`. */
  readonly #changed: Cache<string, true>;
  /** Its match may have lost its place, or have it again. */
  readonly #doubtful: Cache<string, true>;
  #state: TournamentState | undefined;
  #isStale = true;

  constructor(store: Store) {
    this.#store = store;
    this.#attempts = new Cache(store.db);
    this.#results = new Cache(store.db);
    this.#changed = new Cache(store.db);
    this.#doubtful = new Cache(store.db);
  }

  /** Takes note of a match that is new or has changed. */
  learn({ id, fixture: key, result: ending }: MatchRecord): void {
    const fixture = key!;
    const attempts = this.#attempts.get(fixture) ?? [];
    if (!attempts.includes(id)) this.#attempts.set(fixture, [...attempts, id]);
    if (!ending) return;
    this.forget();
    this.#doubtful.set(fixture, true);
    const result = shownResultOf(this.matchOf(fixture));
    if (isDeepStrictEqual(result, this.#results.get(fixture))) return;
    if (result) this.#results.set(fixture, result);
    else this.#results.delete(fixture);
    this.#changed.set(fixture, true);
  }

  /** Has the state worked out again, as something that it follows from has changed. */
  forget(): void {
    this.#isStale = true;
  }

  stateOf(record: TournamentRecord): TournamentState {
    if (this.#isStale) this.#work(record);
    return this.#state!;
  }

  /** This is asked as each match ends, so it spares the new state where it can. */
  isSealed(record: TournamentRecord, key: string): boolean {
    const isAlone = placeOfKey(this.#state?.stages ?? [], key).fixture?.sharesSeed === false;
    return !(isAlone && this.#results.has(key)) && isSealed(this.stateOf(record), key);
  }

  /** The match that counts for a fixture, whenever the format asks for that fixture. */
  matchOf(fixture: string): MatchRecord | undefined {
    for (const id of this.#attempts.get(fixture) ?? []) {
      const match = this.#store.matches.get(id)!;
      if (!isStruck(match)) return match;
    }
    return undefined;
  }

  /** Even those that were struck, which a ruling may bring back. */
  attemptsAt(fixture: string): number {
    return this.#attempts.get(fixture)?.length ?? 0;
  }

  /** The number of its newest match that counts. */
  lastMatch(): number {
    let last = 0;
    for (const fixture of this.#attempts.keys()) {
      const match = this.matchOf(fixture);
      if (match?.status === "finished") last = Math.max(last, match.number);
    }
    return last;
  }

  /** Of those that have ended: up to `limit` that have lost their place, or were set aside and have it again. */
  misplaced(record: TournamentRecord, limit: number): MatchRecord[] {
    const { stages } = this.stateOf(record);
    const found: MatchRecord[] = [];
    for (const fixture of this.#doubtful.keys()) {
      if (found.length >= limit) break;
      const match = this.matchOf(fixture);
      if (match?.result && isMisplaced(match, stages)) found.push(match);
      else this.#doubtful.delete(fixture);
    }
    return found;
  }

  /** All that would be misplaced if these were the stages. */
  *misplacedIn(stages: Stage[]): Steps<MatchRecord[]> {
    const found: MatchRecord[] = [];
    for (const fixture of this.#attempts.keys()) {
      const match = this.matchOf(fixture);
      if (match && isMisplaced(match, stages)) found.push(match);
      yield;
    }
    return found;
  }

  #work({ spec, removals, pairings }: TournamentRecord): void {
    // A removal after the end takes no rank away, unless a ruling has had the tournament played on.
    const newest = removals.some(({ lastMatch }) => lastMatch !== undefined) ? this.lastMatch() : 0;
    const gone = removals.map(({ entrant, lastMatch = -1 }) => ({ entrant, keepsRank: newest <= lastMatch }));
    const before = this.#state;
    const earlier = before ?? (this.#results.size === 0 ? outlineOf(spec) : undefined);
    const since = earlier && { state: earlier, changed: this.#changed.keys() };
    this.#state = tournamentState(spec, this.#results, { gone, kept: pairings }, since);
    this.#isStale = false;
    this.#changed.clear();
    this.#store.db.onRollback(() => {
      this.#state = before;
      this.forget();
    });
    if (!before) return;
    this.#doubt(before.stages, this.#state.stages);
    this.#doubt(this.#state.stages, before.stages);
  }

  /** Those of the fixtures of `stages` that `others` may lack. */
  #doubt(stages: Stage[], others: Stage[]): void {
    stages.forEach(({ contests }, stage) => {
      const theirs: Contest[] = others[stage]?.contests ?? [];
      if (theirs === contests) return;
      contests.forEach((contest, at) => {
        if (contest === theirs[at]) return;
        for (const { key } of contest.fixtures) if (this.#attempts.has(key)) this.#doubtful.set(key, true);
      });
    });
  }
}

const isMisplaced = ({ fixture, setAside }: MatchRecord, stages: Stage[]) =>
  (placeOfKey(stages, fixture!).fixture !== undefined) === Boolean(setAside);

/** It leaves out a result that the projector has yet to show, so nothing that follows from the state can give it away. */
function shownResultOf(match: MatchRecord | undefined): FixtureResult | undefined {
  if (!match?.result || match.unshown) return undefined;
  const scores = match.result.players.map(({ score }) => score);
  const { removed } = match;
  return { ranks: countedRanks(match), scores, forfeits: countedForfeits(match), ...(removed && { removed }) };
}
