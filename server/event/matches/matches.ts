import { EventEmitter } from "node:events";
import { Refusal } from "../../../shared/errors.ts";
import type { Terms } from "../../../shared/event/requests.ts";
import { quote } from "../../../shared/input.ts";
import { type MatchResult, unplayedResult } from "../../../shared/match/result.ts";
import { usualPaceMs } from "../../../shared/replay/frames.ts";
import { forfeitResult } from "../../../shared/tournament/state.ts";
import type { Catalog, WantedRules } from "../../games/catalog.ts";
import type { MatchPace } from "../../match/host.ts";
import type { RoundReport } from "../../match/referee/referee.ts";
import {
  countedRanks,
  type MatchChanges,
  type MatchRecord,
  type NewMatch,
  withPresentVerdict,
} from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Ratings } from "../ladder/ratings.ts";
import type { Tempos } from "../ladder/tempos.ts";
import type { Players } from "../players.ts";
import { specOf } from "../terms.ts";
import type { PlayedBots } from "./played-bots.ts";

/** A match that is not stored yet. */
export type PlannedMatch = WantedRules &
  Pick<NewMatch, "tournament" | "fixture" | "replayOf" | "challenge" | "purpose" | "players"> & { terms: Terms };

type Forfeits = Pick<MatchChanges, "forfeits" | "removed">;

type Parts = {
  store: Store;
  catalog: Catalog;
  players: Players;
  playedBots: PlayedBots;
  ratings: Ratings;
  tempos: Tempos;
};

type Events = {
  /** Inside the transaction, for what is worked out from matches. It may yet be rolled back. */
  write: [match: MatchRecord];
  /** Once it is saved. */
  change: [match: MatchRecord];
  round: [match: MatchRecord, report: RoundReport];
};

/** All that can happen to a match. Each step takes its id, and works on the store's record as it is now. */
export class Matches extends EventEmitter<Events> {
  readonly #parts: Parts;
  /** Of the matches that are not over, by id. */
  readonly #rounds = new Map<string, number>();
  /** Why these could not be resumed. They are tried again at the next start. */
  readonly #suspended = new Map<string, string>();

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
    const { matches, journals } = parts.store;
    for (const { id, number } of matches.open()) this.#rounds.set(id, journals.length(number));
    this.on("change", ({ id, result }) => result && this.#rounds.delete(id));
  }

  find(id: string): MatchRecord {
    const match = this.#parts.store.matches.get(id);
    if (!match) throw new Refusal("not-found", `There is no match ${quote(id)}.`);
    return match;
  }

  /** Why a match can be neither played nor shown. It stays as it is until the server has its rules, or its jail, again. */
  obstacleOf(match: MatchRecord): string | null {
    const { catalog, players } = this.#parts;
    const toBeRun = match.result ? [] : match.players;
    return this.#suspended.get(match.id) ?? catalog.whyMissing(match) ?? players.obstacleOf(toBeRun, match);
  }

  /** Queued or running, and with no obstacle. Oldest first. */
  playable(): MatchRecord[] {
    return this.#parts.store.matches.open().filter((match) => !this.obstacleOf(match));
  }

  /** Those that a new pace reaches: those that are in play or wait to be resumed, and a tournament's that wait for the projector. */
  paced(): MatchRecord[] {
    return this.#parts.store.matches.open().filter(({ status, tournament }) => status === "running" || tournament);
  }

  /** The longest that its rounds so far take to show. */
  showingMs(match: MatchRecord): number {
    const { game } = this.#parts.catalog.packFor(match);
    return this.roundsOf(match) * usualPaceMs(game);
  }

  /** One that an older format stored has only its spec to go by. */
  paceOf(match: MatchRecord): MatchPace {
    return match.pace ?? { paused: false, tickMs: this.#parts.store.matches.specOf(match).clock.tickMs };
  }

  roundsOf({ id, result }: MatchRecord): number {
    return result?.rounds ?? this.#rounds.get(id) ?? 0;
  }

  /** Queues a match. Whether its game can set it up is found out when it starts. */
  add({ game: name, rulesVersion, terms, ...planned }: PlannedMatch): MatchRecord {
    const { store, catalog, players } = this.#parts;
    const { game } = catalog.packFor({ game: name, rulesVersion });
    const spec = specOf(game, terms, players.namesOf(planned.players));
    const isContested = planned.purpose === "ladder" || planned.purpose === "tournament";
    const audience = terms.audience ?? (game.hiddenInformation && isContested ? "delayed" : "live");
    const pace = { paused: false, tickMs: spec.clock.tickMs };
    return this.#announce(store.matches.add({ ...planned, audience, delayRounds: terms.delayRounds!, pace }, spec));
  }

  start(id: string, forfeits: readonly number[]): void {
    const standIns = this.#parts.playedBots.standInsFor(this.find(id));
    this.update(id, { status: "running", standIns, ...this.#forfeiting(id, forfeits) });
  }

  setPace(match: MatchRecord, changes: Partial<MatchPace>): void {
    this.update(match.id, { pace: { ...this.paceOf(match), ...changes } });
  }

  setForfeits(id: string, seats: readonly number[]): void {
    this.update(id, this.#forfeiting(id, seats));
  }

  suspend(id: string, why: string): void {
    this.#suspended.set(id, why);
    this.#announce(this.find(id));
  }

  append(id: string, report: RoundReport): void {
    const match = this.find(id);
    this.#parts.store.journals.append(match.number, report.entry, report.notes);
    this.#rounds.set(id, report.entry.round + 1);
    this.emit("round", match, report);
  }

  /** The result and the ratings are one write, so that a crash can neither lose the match nor count it twice. */
  finish(id: string, ending: Forfeits & { result: MatchResult; unshown?: boolean }): MatchRecord {
    const { store, playedBots, ratings } = this.#parts;
    const before = this.find(id);
    const rated = before.purpose === "ladder" && { codes: playedBots.codesOf(before) };
    return store.db.transaction(() => {
      const match = this.update(id, { ...ending, ...rated, status: "finished", pace: undefined });
      if (rated) ratings.rate(match);
      return match;
    });
  }

  /** Ends a match where it stands, since these seats did not show up or were removed. */
  forfeit(id: string, absent: readonly number[]): void {
    const match = this.find(id);
    const { ranks } = forfeitResult(match.players.length, absent);
    this.finish(id, { result: this.#unplayedResult(match, "forfeit", ranks), ...this.#forfeiting(id, absent) });
  }

  /** Strikes a match in any state. If it had ended, that can be undone. */
  void(id: string, ruling: string): void {
    const match = this.find(id);
    const ending = match.result
      ? { earlier: withPresentVerdict(match) }
      : { result: this.#unplayedResult(match, "void") };
    this.update(id, { ...ending, status: "void", ruling, setAside: undefined, unshown: false, pace: undefined });
  }

  /** Makes public a result that was held for the projector. */
  reveal(id: string): void {
    if (this.find(id).unshown) this.update(id, { unshown: false });
  }

  update(id: string, changes: MatchChanges): MatchRecord {
    const { store, ratings, tempos } = this.#parts;
    const before = this.find(id);
    return store.db.transaction(() => {
      const match = store.matches.update(id, changes);
      if (before.result && ratedAs(before) !== ratedAs(match)) ratings.outdate(match);
      if (match.result && !before.result) tempos.count(match);
      return this.#announce(match);
    });
  }

  #announce(match: MatchRecord): MatchRecord {
    this.emit("write", match);
    this.#parts.store.db.afterCommit(() => this.emit("change", match));
    return match;
  }

  #forfeiting(id: string, seats: readonly number[]): Forfeits {
    const removed = this.#parts.players.removedSeats(this.find(id).players);
    return { forfeits: [...seats], removed: removed.length > 0 ? removed : undefined };
  }

  #unplayedResult(match: MatchRecord, reason: "void" | "forfeit", ranks?: readonly number[]): MatchResult {
    const players = this.#parts.players.namesOf(match.players);
    return unplayedResult({ ...match, players, rounds: this.roundsOf(match) }, reason, ranks);
  }
}

const ratedAs = (match: MatchRecord) =>
  match.purpose === "ladder" && match.status === "finished" ? `${countedRanks(match)}` : null;
