import { PURPOSES, type Purpose } from "../../../shared/event/views.ts";
import { forfeitResult } from "../../../shared/tournament/state.ts";
import type { MatchRecord, Player } from "../../store/matches.ts";
import type { BotKey } from "../lobby/lobby.ts";
import { keyOf, keysOf, type Players } from "../players.ts";
import type { Settings } from "../settings.ts";
import type { Order, Records } from "./matches.ts";
import type { RunningMatches } from "./running-matches.ts";

/** After a restart, how long bots have to come back. */
const RETURN_MS = 30_000;

/** The most matches, and the most threads and processes for their bots. Lower calls leave room for higher ones. */
const ROOM = { high: { matches: 256, localBots: 48 }, low: { matches: 64, localBots: 16 } };

/** A match that is due: one already stored, or one that is stored only as it starts. */
export type Booking = MatchRecord | Order;

const isStored = (booking: Booking): booking is MatchRecord => "id" in booking;
const heightOf = (purpose: Purpose) => PURPOSES.indexOf(purpose);

/** Starts the matches that are due, highest call first, and deals with the bots that do not show up. */
export class Queue {
  /** The bots that are kept for a match that cannot start just yet. */
  readonly reserved = new Set<BotKey>();
  readonly #records: Records;
  readonly #floor: RunningMatches;
  readonly #players: Players;
  readonly #settings: Settings;
  readonly #returnBy: number;
  #missedSince = new Map<BotKey, number>();
  readonly #givenUp = new Set<BotKey>();

  constructor(records: Records, floor: RunningMatches, players: Players, settings: Settings, isRestart: boolean) {
    this.#records = records;
    this.#floor = floor;
    this.#players = players;
    this.#settings = settings;
    this.#returnBy = isRestart ? performance.now() + RETURN_MS : 0;
  }

  /** Stored, and not in play. */
  waiting(): MatchRecord[] {
    return this.#records.open().filter(({ id }) => !this.#floor.table(id));
  }

  absentSeats({ players, game }: Pick<Booking, "players" | "game">): number[] {
    return players.flatMap((player, seat) => (this.#players.isReady(player, game) ? [] : seat));
  }

  /** Those who are absent are waited for no longer, until they next connect. */
  giveUpOn(players: Player[], game: string): void {
    for (const seat of this.absentSeats({ players, game })) this.#givenUp.add(keyOf(players[seat]!, game)!);
  }

  expect(bot: BotKey): void {
    this.#givenUp.delete(bot);
  }

  /** `excused` bots are waited for however long they take. */
  run(fixtures: readonly Order[], excused: ReadonlySet<BotKey>): void {
    const now = performance.now();
    const missedSince = new Map<BotKey, number>();
    const isOverdue = (booking: Booking, player: Player) => {
      const bot = keyOf(player, booking.game)!;
      if (this.#players.isRemoved(player) || this.#givenUp.has(bot)) return true;
      if (excused.has(bot)) return false;
      missedSince.set(bot, this.#missedSince.get(bot) ?? now);
      const { noShow, noShowMs } = this.#settings.now;
      const hasWaited = noShow !== "wait" && now - missedSince.get(bot)! >= noShowMs;
      return now >= this.#returnBy && (isResuming(booking) || hasWaited);
    };

    this.reserved.clear();
    const bookings: Booking[] = [...this.waiting(), ...fixtures];
    for (const booking of bookings.sort((a, b) => heightOf(b.purpose) - heightOf(a.purpose))) {
      const absent = this.absentSeats(booking);
      const isAwaited = absent.filter((seat) => !isOverdue(booking, booking.players[seat]!)).length > 0;
      if (!isAwaited && this.canStart(booking)) this.start(booking, absent);
      else if (isStored(booking) && (!isAwaited || isResuming(booking))) {
        for (const bot of keysOf(booking)) this.reserved.add(bot);
      }
    }
    this.#missedSince = missedSince;
  }

  isFree(bot: BotKey, purpose: Purpose): boolean {
    const busyWith = this.#floor.tableOf(bot)?.match.purpose;
    return !this.reserved.has(bot) && (busyWith === undefined || heightOf(busyWith) < heightOf(purpose));
  }

  canStart(booking: Pick<Booking, "game" | "purpose" | "players">): boolean {
    const { game, purpose, players } = booking;
    if (!keysOf(booking).every((bot) => this.isFree(bot, purpose))) return false;
    // Someone is waiting at the editor for a trial.
    const isHigh = heightOf(purpose) >= heightOf("tournament") || players.some(({ kind }) => kind === "trial");
    const room = isHigh ? ROOM.high : ROOM.low;
    const tables = this.#floor.tables();
    if (tables.length >= room.matches) return false;
    const isLocal = (kind: string) => kind === "sandbox" || kind === "process";
    const wanted = players.filter((player) => isLocal(this.#players.seatKind(player, game).kind)).length;
    return wanted === 0 || wanted + tables.flatMap(({ seats }) => seats).filter(isLocal).length <= room.localBots;
  }

  start(booking: Booking, absent: readonly number[] = []): void {
    const match = isStored(booking) ? booking : this.#records.add(booking);
    const playsOn = isResuming(match) || absent.length === 0 || this.#settings.now.noShow === "play";
    const seats = match.players.length;
    if (!playsOn && seats - absent.length < 2) {
      const result = this.#records.unplayedResult(match, "forfeit", forfeitResult(seats, absent).ranks);
      this.#records.finish(match, { result, forfeits: [...absent] });
      return;
    }
    for (const bot of keysOf(match)) {
      const lower = this.#floor.tableOf(bot);
      if (lower) this.#records.void(lower.match, "A bot was called to another match.");
    }
    this.#floor.start(match, playsOn ? undefined : [...absent]);
  }
}

const isResuming = (booking: Booking) => isStored(booking) && booking.status === "running";
