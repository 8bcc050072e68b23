import { InputError, Refusal } from "../../../shared/errors.ts";
import { inUtc } from "../../../shared/event/moment.ts";
import { quote } from "../../../shared/input.ts";
import { formatOf } from "../../../shared/tournament/tournament.ts";
import type { Catalog } from "../../games/catalog.ts";
import { assign, Cache } from "../../store/cache.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { TournamentChanges, TournamentRecord } from "../../store/tournaments.ts";
import type { Matches } from "../matches/matches.ts";
import type { Players } from "../players.ts";
import { specOf } from "../terms.ts";
import { entrantsOf, Tournament } from "./tournament.ts";

export const LOST_ITS_PLACE = "A ruling changed who plays here.";

/** A ruling on an early round can set aside thousands of matches. So many are mended at a time. */
export const MENDED_AT_ONCE = 64;

const RUNNING_LIMIT = 32;

type Parts = { store: Store; catalog: Catalog; players: Players; matches: Matches };

/** All of the event's tournaments. */
export class Tournaments {
  readonly #parts: Parts;
  readonly #all: Cache<string, Tournament>;
  /** Those in which something has changed since `mend`. */
  readonly #changed: Cache<string, Tournament>;

  constructor(parts: Parts) {
    const { store, catalog, matches } = parts;
    this.#parts = parts;
    this.#all = new Cache(store.db);
    this.#changed = new Cache(store.db);
    for (const record of store.tournaments.list()) {
      if (record.rulesVersion !== null || !catalog.has(record.game)) this.#keep(record);
      else this.add({ ...record, rulesVersion: catalog.game(record.game).version });
    }
    for (const match of store.matches.inTournaments()) this.#learn(match);
    // Before any match is on, as it goes through them all.
    for (const tournament of this.list()) tournament.misplaced(Number.POSITIVE_INFINITY);
    matches.on("write", (match) => this.#learn(match));
  }

  /** Oldest first. */
  list(): Tournament[] {
    return [...this.#all.values()];
  }

  /** Those that have matches to play, and can play them. */
  playable(): Tournament[] {
    return this.list().filter((tournament) => tournament.status === "running" && !this.#obstacleOf(tournament));
  }

  /** Why it cannot come to its end as the server now stands. */
  pauseOf(tournament: Tournament): string | null {
    const { store, players, matches } = this.#parts;
    const own = store.matches.open().filter((match) => match.tournament === tournament.record.id);
    const due = tournament.playersOf(entrantsOf(tournament.unplayed()));
    return (
      this.#obstacleOf(tournament) ??
      own.map((match) => matches.obstacleOf(match)).find(Boolean) ??
      players.obstacleOf(due, tournament.record)
    );
  }

  /** Why none of its matches can be made: the server lacks its rules, or they no longer take its options. */
  #obstacleOf({ record }: Tournament): string | null {
    try {
      const { game } = this.#parts.catalog.packFor(record);
      specOf(game, record.terms, Array(game.seats.usual).fill(""));
      return null;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  get(id: string): Tournament | undefined {
    return this.#all.get(id);
  }

  find(id: string): Tournament {
    const [tournament, upcoming] = [this.get(id), this.#parts.store.upcoming.get(id)];
    if (upcoming) throw new Refusal("not-now", `${upcoming.name} is set to start at ${inUtc(upcoming.startAt)}.`);
    if (!tournament) throw new Refusal("not-found", `There is no tournament ${quote(id)}.`);
    return tournament;
  }

  /** Throws a `Refusal` unless one more can run. */
  checkRoom(): void {
    if (this.playable().length < RUNNING_LIMIT) return;
    throw new Refusal("too-many", `At most ${RUNNING_LIMIT} tournaments can run at once.`);
  }

  add(record: TournamentRecord): void {
    this.#parts.store.tournaments.save(record);
    this.#keep(record);
  }

  update(tournament: Tournament, changes: TournamentChanges): void {
    const { db, tournaments } = this.#parts.store;
    // A stage that has begun is not held again.
    const begun = tournament.state.stages.findLastIndex(({ contests }) =>
      contests.some(({ fixtures }) => fixtures.some(({ key }) => tournament.hasBegun(key))),
    );
    const record = { ...tournament.record, released: Math.max(tournament.record.released, begun + 1), ...changes };
    tournaments.save(record);
    assign(db, tournament, { record });
    if (changes.removals) tournament.progress.forget();
    this.#changed.set(record.id, tournament);
  }

  /** Has these stages wait for a go, although they have had one. */
  holdAgain(tournament: Tournament, stages: readonly number[]): void {
    const heldAgain = [...new Set([...tournament.record.heldAgain, ...stages])];
    this.update(tournament, { waitForGo: true, heldAgain });
  }

  /** Before anything that may change who is paired. */
  keepPairings(tournament: Tournament): void {
    this.update(tournament, { pairings: tournament.pairingsBegun() });
  }

  /** Whether `mend` may have more to do in that tournament, or in any. */
  isMending(id?: string): boolean {
    return id === undefined ? this.#changed.size > 0 : this.#changed.has(id);
  }

  /** Calls off or sets aside some of the matches that have no place, and brings back those that have theirs again. */
  mend(): void {
    const { store, matches } = this.#parts;
    let left = MENDED_AT_ONCE;
    for (const [id, tournament] of this.#changed) {
      const why = tournament.record.cancelled ? "The tournament was cancelled." : LOST_ITS_PLACE;
      const misplaced = tournament.misplaced(left);
      const mendOne = (match: MatchRecord) => {
        if (match.setAside) matches.update(match.id, { status: "finished", setAside: undefined });
        else if (match.result) matches.update(match.id, { status: "void", setAside: true, unshown: false });
        else matches.void(match.id, why);
      };
      if (misplaced.length > 0) store.db.transaction(() => misplaced.forEach(mendOne));
      left -= misplaced.length;
      if (left === 0) return;
      this.#changed.delete(id);
    }
  }

  #learn(match: MatchRecord): void {
    if (!match.tournament) return;
    const tournament = this.find(match.tournament);
    tournament.progress.learn(match);
    if (match.result) this.#changed.set(match.tournament, tournament);
  }

  #keep(record: TournamentRecord): void {
    formatOf(record.spec); // Refuses what a newer Ringside stored.
    const tournament = new Tournament(this.#parts.store, record);
    this.#all.set(record.id, tournament);
    this.#changed.set(record.id, tournament);
  }
}
