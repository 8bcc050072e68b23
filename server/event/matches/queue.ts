import { Refusal } from "../../../shared/errors.ts";
import { isOfficial, type Purpose, priorityOf } from "../../../shared/event/views.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { Time } from "../../match/referee/time.ts";
import type { MatchRecord, Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { BotKey } from "../lobby/lobby.ts";
import { keyOf, keysOf, type Lineup, type Players } from "../players.ts";
import type { Projector } from "../projector/projector.ts";
import type { Settings } from "../settings.ts";
import { checkPlayable } from "../terms.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import { Absences } from "./absences.ts";
import { canBeForfeited, isWalkover, seatsGone } from "./forfeits.ts";
import type { Matches, PlannedMatch } from "./matches.ts";
import type { RunningMatches } from "./running-matches.ts";
import { Slice } from "./slice.ts";

const QUEUE_LIMIT = 1000;

/** A match that is due: one already stored, or one that is stored only as it starts. */
type DueMatch = MatchRecord | PlannedMatch;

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
  readonly slice: Slice;
  readonly #parts: Parts;
  readonly #absences: Absences;
  /** The ids of the matches that wait only for the projector's cue. */
  #called = new Set<string>();

  constructor(parts: Parts, isRestart: boolean) {
    this.#parts = parts;
    this.slice = new Slice(parts.time);
    this.#absences = new Absences(parts, isRestart);
  }

  /** Stored, and not in play. Those that are to be resumed come first. Challenges have a queue of their own. */
  waiting(): MatchRecord[] {
    const { matches, running } = this.#parts;
    return matches
      .playable()
      .filter(({ id, challenge }) => !challenge && !running.get(id))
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
    for (const seat of this.absentSeats(lineup)) this.#absences.giveUpOn(keyOf(lineup.players[seat]!, lineup.game)!);
  }

  expect(bot: BotKey): void {
    this.#absences.expect(bot);
  }

  /** `excused` bots are waited for however long they take. */
  run(tournaments: readonly Tournament[], excused: ReadonlySet<BotKey>): void {
    this.#absences.beginRoll(excused);
    this.reserved.clear();
    this.#called = new Set();
    const stored = this.waiting().sort((a, b) => priorityOf(b) - priorityOf(a));
    const goesFirst = (match: MatchRecord) => priorityOf(match) >= priorityOf({ purpose: "tournament" });
    for (const match of stored) if (goesFirst(match)) this.#call(match);
    for (const tournament of tournaments) this.#callFixtures(tournament);
    for (const match of stored) if (!goesFirst(match)) this.#call(match);
    this.#parts.projector.call(this.#called);
  }

  /** A round robin has thousands of fixtures due at once, so this asks about the players, and not about each fixture. */
  #callFixtures(tournament: Tournament): void {
    const { players, projector, running } = this.#parts;
    const { game, rulesVersion } = tournament.record;
    const lineupOf = (players: Player[]) => ({ game, rulesVersion, players, purpose: "tournament" as const });
    const isReady = (player: Player) => players.isReady(player, tournament.record);
    const passedOver = new Set(
      tournament.missing(isReady).filter((one) => !this.#absences.isOverdue(one, game, false)),
    );
    if (this.slice.isOver || !running.hasRoomFor(lineupOf([]))) return;
    const canPlay = (player: Player) => !passedOver.has(player) && this.#areFree(lineupOf([player]));
    for (const due of tournament.dueMatches(projector.isPresent, isReady, canPlay)) {
      const hasRoom = running.hasRoomFor(due);
      if (hasRoom) this.#call(due);
      if (this.slice.isOver || !running.hasRoomFor(lineupOf([]))) return;
      // Those who take no room may yet play each other.
      if (!hasRoom)
        for (const one of due.players) if (players.needsOf(lineupOf([one])).localBots > 0) passedOver.add(one);
    }
  }

  /** Starts a match if it can, or else keeps its bots for it if it should. */
  #call(due: DueMatch): void {
    const { matches, tournaments } = this.#parts;
    if (isStored(due) && due.tournament && tournaments.find(due.tournament).holdsBack(due)) return;
    const absent = this.absentSeats(due);
    const awaited = absent.filter((seat) => !this.#absences.isOverdue(due.players[seat]!, due.game, isResuming(due)));
    const isReady = awaited.length === 0 && this.canStart(due);
    if (isReady && this.#awaitsCue(due, absent)) {
      // It is stored, so that the projector can open it and the room can pick its winner.
      this.#called.add(isStored(due) ? due.id : matches.add(due).id);
    } else if (isReady && !this.slice.isOver) return this.start(due, absent);
    if (isReady || (isStored(due) && (awaited.length === 0 || isResuming(due)))) {
      for (const bot of keysOf(due)) this.reserved.add(bot);
    }
  }

  #awaitsCue(due: DueMatch, absent: readonly number[]): boolean {
    const { projector } = this.#parts;
    if (!projector.givesCues || isResuming(due) || isWalkover(due, absent)) return false;
    return isStored(due) ? due.audience === "screen" && !projector.hasCued(due.id) : due.terms.audience === "screen";
  }

  isFree(bot: BotKey, purpose: Purpose): boolean {
    const busyWith = this.#parts.running.withBot(bot)?.match;
    if (this.reserved.has(bot)) return false;
    // Somebody asked for a challenge, so the ladder waits for its end.
    if (busyWith?.challenge) return isOfficial({ purpose });
    return busyWith === undefined || priorityOf(busyWith) < priorityOf({ purpose });
  }

  canStart(due: Lineup & { purpose: Purpose }): boolean {
    return this.#areFree(due) && this.#parts.running.hasRoomFor(due);
  }

  #areFree(due: Lineup & { purpose: Purpose }): boolean {
    return (
      keysOf(due).every((bot) => this.isFree(bot, due.purpose)) && !this.#parts.players.obstacleOf(due.players, due)
    );
  }

  start(due: DueMatch, absent: readonly number[] = []): void {
    const { store, settings, players, matches, running } = this.#parts;
    this.slice.noteStart();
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
