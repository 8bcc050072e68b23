import { messageOf } from "../../../shared/errors.ts";
import type { Purpose } from "../../../shared/event/views.ts";
import { isPlayedOut, type MatchResult } from "../../../shared/match/result.ts";
import type { Host, HostedMatch, MatchRecorder, SeatSpec, Workers } from "../../match/host.ts";
import { hasRoom, type Needs } from "../../match/needs.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { BotKey, Lobby } from "../lobby/lobby.ts";
import { keyOf, type Lineup, type Players } from "../players.ts";
import { type ResultParts, saveFailure, saveResult } from "./endings.ts";
import type { Pauses } from "./pauses.ts";
import { withPrivateFaults } from "./private-faults.ts";

/** A match in play. */
type RunningMatch = {
  readonly id: string;
  /** Read from the store each time. */
  readonly match: MatchRecord;
  readonly needs: Needs;
  readonly hosted: HostedMatch;
  /** These two are by seat. */
  readonly seats: SeatSpec["kind"][];
  readonly bots: (BotKey | undefined)[];
  /** Why it stands still. */
  pause: string | null;
};

type Parts = ResultParts & { players: Players; lobby: Lobby; pauses: Pauses; host: Host; workers: Workers | undefined };

/** The matches in play: it starts them on a host, seats their remote bots, and saves what they report. */
export class RunningMatches {
  readonly #parts: Parts;
  readonly #byId = new Map<string, RunningMatch>();
  readonly #byBot = new Map<BotKey, RunningMatch>();
  /** A bot hears the end of one match before it hears of the next, wherever the two are hosted. */
  readonly #seatedAt = new Map<BotKey, RunningMatch>();
  readonly #released = new WeakSet<RunningMatch>();

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.lobby.on("arrive", (bot) => this.#seat(bot));
    parts.matches.on("change", ({ id }) => this.#follow(id));
  }

  list(): RunningMatch[] {
    return [...this.#byId.values()];
  }

  get(id: string): RunningMatch | undefined {
    return this.#byId.get(id);
  }

  withBot(bot: BotKey): RunningMatch | undefined {
    return this.#byBot.get(bot);
  }

  hasRoomFor(lineup: Lineup & { purpose: Purpose }): boolean {
    const { players, workers } = this.#parts;
    const here = this.list()
      .filter(({ hosted }) => !hosted.isOnWorker)
      .map(({ needs }) => needs);
    const needs = players.needsOf(lineup);
    return hasRoom(here, needs) || (workers?.haveRoomFor(needs) ?? false);
  }

  /** Starts a queued match, or resumes a running one from its journal. */
  start(id: string, forfeits: readonly number[]): void {
    const { store, matches } = this.#parts;
    const isResumed = matches.find(id).status === "running";
    matches.start(id, forfeits);
    store.db.afterCommit(() => {
      try {
        this.#open(id, isResumed);
      } catch (error) {
        // Left as it is, it would be tried at every review, ahead of all that waits behind it.
        saveFailure(this.#parts, id, `It could not be started: ${messageOf(error)}`);
      }
    });
  }

  /** Frees a match's threads and memory. It is resumed from its journal, as after a restart. */
  putAside(id: string): void {
    this.get(id)?.hosted.callOff();
    this.#remove(id);
  }

  /** Gives the matches that have just stopped or gone on. */
  reviewPauses(): RunningMatch[] {
    const changed = this.list().filter((running) => running.pause !== this.#parts.pauses.ofMatch(running.match));
    for (const running of changed) this.#applyPace(running);
    return changed;
  }

  /** Has a match's host do what its record now says. */
  #follow(id: string): void {
    const running = this.get(id);
    if (!running) return;
    const { result, removed = [] } = running.match;
    if (result) {
      // The seed is left out, as others may have yet to play on it.
      if (!isPlayedOut(result))
        running.hosted.callOff(result.reason === "void" ? undefined : { ...result, seed: null });
      return this.#remove(id);
    }
    for (const seat of removed) running.hosted.expel(seat);
    this.#applyPace(running);
  }

  #applyPace(running: RunningMatch): void {
    const { matches, pauses } = this.#parts;
    running.pause = pauses.ofMatch(running.match);
    running.hosted.setPace({ paused: running.pause !== null, tickMs: matches.paceOf(running.match).tickMs });
  }

  #open(id: string, isResumed: boolean): void {
    const { store, matches, players, host } = this.#parts;
    const match = matches.find(id);
    const spec = store.matches.specOf(match);
    const journal = isResumed ? store.journals.entries(match.number) : undefined;
    const seats = match.players.map((player, seat): SeatSpec => {
      return match.forfeits?.includes(seat) ? { kind: "empty" } : players.seatSpec(player, match);
    });
    const needs = players.needsOf(match);
    const recorder = this.#recorder(id, () => running);
    const running: RunningMatch = {
      id,
      get match() {
        return matches.find(id);
      },
      needs,
      hosted: host({ match: id, needs, spec, seats, journal }, recorder),
      seats: seats.map(({ kind }) => kind),
      bots: match.players.map((player) => keyOf(player, match.game)),
      pause: null,
    };
    this.#byId.set(id, running);
    this.#applyPace(running);
    for (const bot of botsOf(running)) {
      this.#byBot.set(bot, running);
      this.#seat(bot);
    }
    running.hosted.begin();
  }

  #seat(bot: BotKey): void {
    const running = this.withBot(bot);
    if (!running || this.#released.has(running) || (this.#seatedAt.get(bot) ?? running) !== running) return;
    this.#seatedAt.set(bot, running);
    const seat = running.bots.indexOf(bot);
    if (running.seats[seat] === "remote") this.#parts.lobby.get(bot)?.takeSeat(running.id, running.hosted, seat);
  }

  #release(running: RunningMatch): void {
    this.#released.add(running);
    for (const bot of botsOf(running)) {
      if (this.#seatedAt.get(bot) === running && this.#seatedAt.delete(bot)) this.#seat(bot);
    }
  }

  #remove(id: string): void {
    const running = this.get(id);
    if (!running) return;
    this.#byId.delete(id);
    for (const bot of botsOf(running)) this.#byBot.delete(bot);
  }

  #recorder(id: string, running: () => RunningMatch): MatchRecorder {
    const { store, matches } = this.#parts;
    // Whatever a host reports after the match was voided or moved is ignored.
    const isCurrent = () => this.get(id) === running();
    const save = (write: () => void) => store.db.insist(() => isCurrent() && write());
    const hide = matches.find(id).challenge && withPrivateFaults();
    return {
      record: (report) => {
        const saved = hide?.(report) ?? report;
        return save(() => matches.append(id, saved));
      },
      finish: async (result) => {
        let told: MatchResult = { ...result, seed: null, winner: null, reason: "void" };
        await save(() => {
          told = saveResult(this.#parts, id, result);
        });
        return told;
      },
      fail: (message) => save(() => saveFailure(this.#parts, id, message)),
      suspend: (message) => {
        if (!isCurrent()) return;
        console.error(`Match ${id} waits. ${message}`);
        this.#remove(id);
        matches.suspend(id, message);
      },
      release: () => this.#release(running()),
      close: (notes) => {
        const match = notes.length > 0 && store.matches.get(id);
        if (match) store.db.insist(() => store.journals.addNotes(match.number, notes));
      },
      // The queue resumes it as after a restart: a few at a time, and once there is room.
      lose: () => isCurrent() && this.#remove(id),
    };
  }
}

const botsOf = ({ bots }: RunningMatch) => bots.filter((bot) => bot !== undefined);
