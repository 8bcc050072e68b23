import type { TournamentStatus } from "../../../shared/event/views.ts";
import { hashOf } from "../../../shared/hash.ts";
import type { FixtureResult, ReadyFixture, TournamentState } from "../../../shared/tournament/state.ts";
import { tournamentState } from "../../../shared/tournament/tournament.ts";
import { Cache } from "../../store/cache.ts";
import { countedRanks, type MatchRecord, type Player } from "../../store/matches.ts";
import type { Store } from "../../store/store.ts";
import type { TournamentRecord } from "../../store/tournaments.ts";
import type { PlannedMatch } from "../matches/matches.ts";

/** One tournament on the server. Its state follows from its matches alone, so a ruling on one mends all the rest. */
export class Tournament {
  record: TournamentRecord;
  readonly #store: Store;
  /** By fixture: the ids of its matches. All but one at most are void. */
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
    if (!result) return;
    const forget = () => {
      this.#worked = undefined;
    };
    forget();
    this.#store.db.onRollback(forget);
  }

  /** It leaves out results that the projector has yet to show, so nothing that follows from them can give them away. */
  get state(): TournamentState {
    return this.#work().state;
  }

  get status(): TournamentStatus {
    return this.record.cancelled ? "cancelled" : this.state.finished ? "finished" : "running";
  }

  /** The match that counts for a fixture. */
  matchOf(fixture: string): MatchRecord | undefined {
    return this.#attempts
      .get(fixture)
      ?.map((id) => this.#store.matches.get(id)!)
      .find(({ status }) => status !== "void");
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

  /** The first stage that waits for the organiser's go. */
  heldStage(): number | null {
    return this.unplayed().find((fixture) => this.#isHeld(fixture))?.stage ?? null;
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

  /** Matches that a ruling has cut loose. A finished one is kept while the tournament runs, as it may count again. */
  strays(): MatchRecord[] {
    const { state, sealed } = this.#work();
    const { cancelled } = this.record;
    return this.#matches().filter(({ fixture, result }) =>
      result ? state.finished && !sealed.has(fixture!) : cancelled || !sealed.has(fixture!),
    );
  }

  /** None while a match is on. One that lacks a bot lets the others go first, so that the room is not kept waiting. */
  #nextAlone(isReady: (player: Player) => boolean): ReadyFixture[] {
    if (this.state.ready.some(({ key }) => this.matchOf(key))) return [];
    const released = this.released();
    const complete = released.find(({ players }) => this.playersOf(players).every(isReady));
    return complete ? [complete] : released.slice(0, 1);
  }

  #isHeld({ stage }: ReadyFixture): boolean {
    return this.record.waitForGo && stage >= this.record.released;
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
      results.set(match.fixture!, { ranks: countedRanks(match), scores, forfeits: match.ranks ? [] : match.forfeits });
    }
    const state = tournamentState(this.record.spec, results);
    const fixtures = state.stages.flatMap(({ contests }) => contests.flatMap((contest) => contest.fixtures));
    this.#worked = { state, sealed: new Map(fixtures.map(({ key, sealed }) => [key, sealed])) };
    return this.#worked;
  }
}
