import { Refusal } from "../../../shared/errors.ts";
import { type Purpose, priorityOf } from "../../../shared/event/views.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { Time } from "../../match/referee/time.ts";
import type { MatchRecord, Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { BotKey } from "../lobby/lobby.ts";
import { keyOf, keysOf, type Lineup, type Players } from "../players.ts";
import type { Settings } from "../settings.ts";
import { checkPlayable } from "../terms.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import { canBeForfeited, isWalkover, seatsGone } from "./forfeits.ts";
import type { Matches, PlannedMatch } from "./matches.ts";
import type { Projector } from "./projector.ts";
import type { RunningMatches } from "./running-matches.ts";

/** After a restart, how long bots have to come back. */
const RETURN_MS = 30_000;
const QUEUE_LIMIT = 1000;

/** A match that is due: one already stored, or one that is stored only as it starts. */
export type DueMatch = MatchRecord | PlannedMatch;

const isStored = (due: DueMatch): due is MatchRecord => "id" in due;

type Parts = {
  store: Store;
  catalog: Catalog;
  time: Time;
  settings: Settings;
  players: Players;
  matches: Matches;
  tournaments: Tournaments;
  projector: Projector;
  running: RunningMatches;
};

/** Starts the matches that are due, highest priority first, and deals with the bots that do not show up. */
export class Queue {
  /** The bots that are kept for a match that cannot start just yet. */
  readonly reserved = new Set<BotKey>();
  readonly #parts: Parts;
  readonly #returnBy: number;
  #missedSince = new Map<BotKey, number>();
  readonly #givenUp = new Set<BotKey>();

  constructor(parts: Parts, isRestart: boolean) {
    this.#parts = parts;
    this.#returnBy = isRestart ? parts.time.now() + RETURN_MS : 0;
  }

  /** Stored, and not in play. Those that are to be resumed come first. */
  waiting(): MatchRecord[] {
    const { matches, running } = this.#parts;
    return matches
      .playable()
      .filter(({ id }) => !running.get(id))
      .sort((a, b) => +isResuming(b) - +isResuming(a));
  }

  /** Throws an `InputError` for a match that could not start, or that there is no room for. */
  add(planned: PlannedMatch): MatchRecord {
    if (this.waiting().length >= QUEUE_LIMIT) {
      throw new Refusal("too-many", `The queue has its limit of ${QUEUE_LIMIT} matches.`);
    }
    const { store, catalog, players, matches } = this.#parts;
    return store.db.transaction(() => {
      const match = matches.add(planned);
      players.checkHouseBots(match.players, match);
      checkPlayable(catalog.packFor(match).game, store.matches.specOf(match));
      return match;
    });
  }

  absentSeats(lineup: Lineup): number[] {
    return lineup.players.flatMap((player, seat) => (this.#parts.players.isReady(player, lineup) ? [] : seat));
  }

  /** Those who are absent are waited for no longer, until they next connect. */
  giveUpOn(lineup: Lineup): void {
    for (const seat of this.absentSeats(lineup)) this.#givenUp.add(keyOf(lineup.players[seat]!, lineup.game)!);
  }

  expect(bot: BotKey): void {
    this.#givenUp.delete(bot);
  }

  /** `excused` bots are waited for however long they take. */
  run(fixtures: readonly PlannedMatch[], excused: ReadonlySet<BotKey>): void {
    const now = this.#parts.time.now();
    const missedSince = new Map<BotKey, number>();
    const isOverdue = (due: DueMatch, player: Player) => {
      const bot = keyOf(player, due.game)!;
      if (this.#parts.players.isRemoved(player) || this.#givenUp.has(bot)) return true;
      if (excused.has(bot)) return false;
      missedSince.set(bot, this.#missedSince.get(bot) ?? now);
      const { noShow, noShowMs } = this.#parts.settings.now;
      const hasWaited = noShow !== "wait" && now - missedSince.get(bot)! >= noShowMs;
      return now >= this.#returnBy && (isResuming(due) || hasWaited);
    };

    this.reserved.clear();
    const called = new Set<string>();
    const dueMatches: DueMatch[] = [...this.waiting(), ...fixtures];
    for (const due of dueMatches.sort((a, b) => priorityOf(b) - priorityOf(a))) {
      if (isStored(due) && due.tournament && this.#parts.tournaments.find(due.tournament).holdsBack(due)) continue;
      const absent = this.absentSeats(due);
      const isAwaited = absent.filter((seat) => !isOverdue(due, due.players[seat]!)).length > 0;
      const isReady = !isAwaited && this.canStart(due);
      if (isReady && !this.#awaitsCue(due, absent)) {
        this.start(due, absent);
        continue;
      }
      // It is stored, so that the projector can open it and the room can pick its winner.
      if (isReady) called.add(isStored(due) ? due.id : this.#parts.matches.add(due).id);
      if (isReady || (isStored(due) && (!isAwaited || isResuming(due)))) {
        for (const bot of keysOf(due)) this.reserved.add(bot);
      }
    }
    this.#missedSince = missedSince;
    this.#parts.projector.call(called);
  }

  #awaitsCue(due: DueMatch, absent: readonly number[]): boolean {
    const { projector } = this.#parts;
    if (!projector.givesCues || isResuming(due) || isWalkover(due, absent)) return false;
    return isStored(due) ? due.audience === "screen" && !projector.hasCued(due.id) : due.terms.audience === "screen";
  }

  isFree(bot: BotKey, purpose: Purpose): boolean {
    const busyWith = this.#parts.running.withBot(bot)?.match;
    return !this.reserved.has(bot) && (busyWith === undefined || priorityOf(busyWith) < priorityOf({ purpose }));
  }

  canStart(due: Lineup & { purpose: Purpose }): boolean {
    const { purpose, players } = due;
    if (!keysOf(due).every((bot) => this.isFree(bot, purpose))) return false;
    return !this.#parts.players.obstacleOf(players, due) && this.#parts.running.hasRoomFor(due);
  }

  start(due: DueMatch, absent: readonly number[] = []): void {
    const { store, settings, players, matches, running } = this.#parts;
    store.db.transaction(() => {
      const match = isStored(due) ? due : matches.add(due);
      const mayIdle = isResuming(match) || (settings.now.noShow === "play" && canBeForfeited(match));
      const forfeits = mayIdle ? seatsGone(match, players) : absent;
      if (forfeits.length > 0 && !canBeForfeited(match))
        return matches.void(match.id, "A bot was not there to play it.");
      if (isWalkover(match, forfeits)) return matches.forfeit(match.id, forfeits);
      for (const id of new Set(keysOf(match).flatMap((bot) => running.withBot(bot)?.id ?? []))) {
        matches.void(id, "A bot was called to another match.");
      }
      running.start(match.id, forfeits);
    });
  }
}

const isResuming = (due: DueMatch) => isStored(due) && due.status === "running";
