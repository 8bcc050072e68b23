import type { MatchPlace, TournamentStatus } from "../../../shared/event/views.ts";
import { hashOf } from "../../../shared/hash.ts";
import { numbersOfKey } from "../../../shared/tournament/schedule.ts";
import { bestOf } from "../../../shared/tournament/spec.ts";
import type { FixtureResult, ReadyFixture, TournamentState } from "../../../shared/tournament/state.ts";
import { tournamentState } from "../../../shared/tournament/tournament.ts";
import { Cache } from "../../store/cache.ts";
import { countedForfeits, countedRanks, isStruck, type MatchRecord, type Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { TournamentRecord } from "../../store/tournaments.ts";
import type { PlannedMatch } from "../matches/matches.ts";

/** One tournament on the server. Its state follows from its matches alone, so a ruling on one mends all the rest. */
export class Tournament {
  record: TournamentRecord;
  readonly #store: Store;
  /** By fixture: the ids of its matches. All but one at most are struck. */
  readonly #attempts: Cache<string, readonly string[]>;
  #worked: { state: TournamentState; sealed: Map<string, boolean> } | undefined;

  constructor(store: Store, record: TournamentRecord) {
    this.#store = store;
    this.#attempts = new Cache(store.db);
    this.record = record;
  }

  /** Takes note of a match that is new or has changed. */
  learn({ id, fixture, result }: MatchRecord): void {
    const attempts = this.#attempts.get(fixture!) ?? [];
    if (!attempts.includes(id)) this.#attempts.set(fixture!, [...attempts, id]);
    if (result) this.forget();
  }

  /** Has the state worked out again, as something that it follows from has changed. */
  forget(): void {
    this.#worked = undefined;
    this.#store.db.onRollback(() => {
      this.#worked = undefined;
    });
  }

  /** It leaves out results that the projector has yet to show, so nothing that follows from them can give them away. */
  get state(): TournamentState {
    return this.#work().state;
  }

  get status(): TournamentStatus {
    return this.record.cancelled ? "cancelled" : this.state.finished ? "finished" : "running";
  }

  get champion(): string | null {
    return this.record.cancelled ? null : this.state.champion;
  }

  /** The match that counts for a fixture, whenever the format asks for that fixture. */
  matchOf(fixture: string): MatchRecord | undefined {
    return this.#attempts
      .get(fixture)
      ?.map((id) => this.#store.matches.get(id)!)
      .find((match) => !isStruck(match));
  }

  placeOf({ fixture }: MatchRecord): MatchPlace {
    const { stage, match } = numbersOfKey(fixture!);
    // A ruling can take away a last stage that is played only if it is needed.
    const { title } = this.state.stages[stage - 1] ?? tournamentState(this.record.spec).stages[stage - 1]!;
    return { tournament: this.record.name, stage: title, match, playOff: match > bestOf(this.record.spec) };
  }

  /** The record's `pairings`, with those of the stages that have begun since. One that a ruling paired anew has not, until its go. */
  pairingsBegun(): string[] {
    const begun = this.state.pairings.filter(
      (_, stage) => this.#hasMatches(stage) && !this.record.heldAgain.includes(stage),
    );
    return [...new Set([...this.record.pairings, ...begun])];
  }

  /** Even one that was struck, which a ruling may bring back. */
  #hasMatches(stage: number): boolean {
    return this.state.stages[stage]!.contests.some(({ fixtures }) =>
      fixtures.some(({ key }) => this.#attempts.has(key)),
    );
  }

  /** The number of its newest match that counts. */
  lastMatch(): number {
    return this.#matches().reduce(
      (last, { status, number }) => (status === "finished" ? Math.max(last, number) : last),
      0,
    );
  }

  playersOf(entrants: readonly string[]): Player[] {
    return entrants.map((index) => this.record.players[+index]!);
  }

  /** Those with more to play. */
  committed(): Player[] {
    return this.playersOf(this.state.standings.filter(({ done }) => !done).map(({ entrant }) => entrant));
  }

  isSealed({ fixture }: MatchRecord): boolean {
    return !this.record.cancelled && this.#work().sealed.get(fixture!) === true;
  }

  /** The fixtures that have no match yet, whether or not the organiser has allowed their stage to start. */
  unplayed(): ReadyFixture[] {
    return this.status === "running" ? this.state.ready.filter(({ key }) => !this.matchOf(key)) : [];
  }

  /** The same, and those whose match is stored but has not started, as it waits for the projector or a bot. */
  notBegun(): ReadyFixture[] {
    return this.status === "running" ? this.state.ready.filter(({ key }) => !this.hasBegun(key)) : [];
  }

  hasBegun(fixture: string): boolean {
    return (this.matchOf(fixture)?.status ?? "queued") !== "queued";
  }

  /** Whether a match that is stored must wait all the same: for its stage's go, or for its turn to be the only one. */
  holdsBack({ fixture, status }: MatchRecord): boolean {
    const own = status === "queued" && this.state.ready.find(({ key }) => key === fixture);
    if (!own) return false;
    return this.#isHeld(own) || (this.record.oneByOne && this.state.ready.some(({ key }) => this.hasBegun(key)));
  }

  /** The first stage that waits for the organiser's go. */
  heldStage(): number | null {
    return this.notBegun().find((fixture) => this.#isHeld(fixture))?.stage ?? null;
  }

  /** The fixtures that have no match yet, and wait for no go. */
  released(): ReadyFixture[] {
    return this.unplayed().filter((fixture) => !this.#isHeld(fixture));
  }

  /** The matches to start now. With a projector there, a final or a match shown by itself is for it alone. */
  dueMatches(hasProjector: boolean, isReady: (player: Player) => boolean): PlannedMatch[] {
    const { id, game, rulesVersion, terms, oneByOne, tickMs } = this.record;
    return (oneByOne ? this.#nextAlone(isReady) : this.released()).map((fixture) => {
      const isShowpiece = hasProjector && (oneByOne || this.#isFinal(fixture));
      const own = { tickMs, seed: this.#seedOf(fixture), map: fixture.map ?? undefined };
      return {
        game,
        rulesVersion,
        purpose: "tournament",
        tournament: id,
        fixture: fixture.key,
        players: this.playersOf(fixture.players),
        terms: { ...(isShowpiece && { audience: "screen" }), ...terms, ...own },
      };
    });
  }

  /** The matches that have lost their place, and those that were set aside and have it again. */
  misplaced(): MatchRecord[] {
    const { sealed } = this.#work();
    return this.#matches().filter(({ fixture, result, setAside = false }) => {
      const hasPlace = sealed.has(fixture!) && (result !== undefined || !this.record.cancelled);
      return hasPlace === setAside;
    });
  }

  /** None while a match is on. One that lacks a bot lets the others go first, so that the room is not kept waiting. */
  #nextAlone(isReady: (player: Player) => boolean): ReadyFixture[] {
    const isComplete = ({ players }: ReadyFixture) => this.playersOf(players).every(isReady);
    const stored = this.state.ready.filter(
      (one) => this.hasBegun(one.key) || (this.matchOf(one.key) && !this.#isHeld(one)),
    );
    if (stored.some((fixture) => this.hasBegun(fixture.key) || isComplete(fixture))) return [];
    const released = this.released();
    const complete = released.find(isComplete);
    return complete ? [complete] : released.slice(0, stored.length > 0 ? 0 : 1);
  }

  #isHeld({ stage }: ReadyFixture): boolean {
    const { waitForGo, released, heldAgain } = this.record;
    return waitForGo && (stage >= released || heldAgain.includes(stage));
  }

  #isFinal({ stage }: ReadyFixture): boolean {
    const { stages } = this.state;
    return stages[stage]!.side === "final" || (stage === stages.length - 1 && stages[stage]!.contests.length === 1);
  }

  /** A match that is played again gets a new seed, since its bots have seen the old one, unless others share it. */
  #seedOf({ key, seed, sharesSeed }: ReadyFixture): string {
    const attempts = this.#attempts.get(key)?.length ?? 0;
    return attempts === 0 || sharesSeed ? seed : hashOf(`${attempts}:${seed}`).slice(0, 32);
  }

  #matches(): MatchRecord[] {
    return [...this.#attempts.keys()].flatMap((fixture) => this.matchOf(fixture) ?? []);
  }

  #work() {
    if (this.#worked) return this.#worked;
    const results = new Map<string, FixtureResult>();
    for (const match of this.#matches()) {
      if (!match.result || match.unshown) continue;
      const scores = match.result.players.map(({ score }) => score);
      const [forfeits, removed] = [countedForfeits(match), match.removed];
      results.set(match.fixture!, { ranks: countedRanks(match), scores, forfeits, ...(removed && { removed }) });
    }
    const { spec, removals, pairings } = this.record;
    // A removal after the end takes no rank away, unless a ruling has had the tournament played on.
    const newest = removals.length > 0 ? this.lastMatch() : 0;
    const gone = removals.map(({ entrant, lastMatch = -1 }) => ({ entrant, keepsRank: newest <= lastMatch }));
    const state = tournamentState(spec, results, { gone, kept: pairings });
    const fixtures = state.stages.flatMap(({ contests }) => contests.flatMap((contest) => contest.fixtures));
    this.#worked = { state, sealed: new Map(fixtures.map(({ key, sealed }) => [key, sealed])) };
    return this.#worked;
  }
}
