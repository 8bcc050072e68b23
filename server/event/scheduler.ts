import { EventEmitter } from "node:events";
import type { Time } from "../match/referee/time.ts";
import { isDiskTrouble } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import type { ChallengeQueue } from "./challenges/challenge-queue.ts";
import type { Gradings } from "./gradings/gradings.ts";
import type { Handovers } from "./hand-ins/handovers.ts";
import type { AutoMatcher } from "./ladder/auto-matcher.ts";
import type { Ratings } from "./ladder/ratings.ts";
import type { Lobby } from "./lobby/lobby.ts";
import type { Matches } from "./matches/matches.ts";
import type { Outage } from "./matches/outage.ts";
import type { Pauses } from "./matches/pauses.ts";
import type { Queue } from "./matches/queue.ts";
import type { RunningMatches } from "./matches/running-matches.ts";
import type { Projector } from "./projector/projector.ts";
import type { Timetable } from "./tournaments/timetable.ts";
import type { Tournaments } from "./tournaments/tournaments.ts";

const REVIEW_MS = 250;
/** How long an outage holds matches when only the ladder and practice are at stake. */
const LOW_STAKES_OUTAGE_MS = 120_000;

type Parts = {
  store: Store;
  time: Time;
  lobby: Lobby;
  ratings: Ratings;
  matches: Matches;
  tournaments: Tournaments;
  timetable: Timetable;
  projector: Projector;
  outage: Outage;
  pauses: Pauses;
  running: RunningMatches;
  queue: Queue;
  challengeQueue: ChallengeQueue;
  handovers: Handovers;
  gradings: Gradings;
  autoMatcher: AutoMatcher;
};

/**
 * Looks at everything four times a second and after each change, and starts, stops or resumes what is due. Long
 * work, such as thousands of forfeits, is spread over many reviews.
 * It emits `change` when anything that a page shows may have changed, and `mend` after each turn at mending.
 */
export class Scheduler extends EventEmitter<{ change: []; mend: [] }> {
  readonly #parts: Parts;
  /** `undefined` until `begin`. */
  #next: { at: number; cancel(): void } | undefined;
  /** A review is followed by a rest as long as itself, so that reviews never take more than half of the time. */
  #restsUntil = 0;

  constructor(parts: Parts) {
    super();
    this.setMaxListeners(0);
    this.#parts = parts;
  }

  begin(): void {
    const { store, lobby, matches, queue, gradings } = this.#parts;
    const changed = () => this.#changed();
    matches.on("change", changed);
    gradings.on("change", changed);
    store.db.on("trouble", changed);
    lobby.on("leave", changed).on("arrive", changed);
    lobby.on("arrive", (bot) => queue.expect(bot));
    this.#reviewIn(0);
    this.review();
  }

  /** Saves a command's work in one transaction with all that follows from it, or if it throws, none of it. */
  commit<T>(work: () => T): T {
    const { store, tournaments } = this.#parts;
    const outcome = store.db.transaction(() => {
      const outcome = work();
      tournaments.mend();
      return outcome;
    });
    this.#changed();
    return outcome;
  }

  review(lateMs = 0): void {
    if (!this.#next) return;
    const { time, timetable, tournaments, ratings, projector, pauses, running, queue, handovers, gradings } =
      this.#parts;
    const began = time.now();
    let isBehind = false;
    this.#reviewIn(REVIEW_MS);
    queue.slice.begin(lateMs);
    try {
      this.#watchOutage();
      if (running.reviewPauses().length > 0) this.emit("change");
      if (timetable.review()) this.emit("change");
      projector.review(pauses.ofEvent() !== null);
      tournaments.mend();
      handovers.review();
      if (ratings.mend()) this.emit("change");
      this.emit("mend");
      const hasStartedAll = pauses.ofEvent() !== null || this.#startWhatIsDue();
      gradings.review();
      isBehind = !hasStartedAll || tournaments.isMending() || ratings.isMending();
    } catch (error) {
      if (!isDiskTrouble(error)) console.error(error);
    }
    this.#restsUntil = time.now() + Math.min(time.now() - began, REVIEW_MS);
    if (isBehind || this.#next.at < began + REVIEW_MS) this.#reviewSoon();
  }

  #changed(): void {
    if (this.#next && this.#next.at > Math.max(this.#restsUntil, this.#parts.time.now())) this.#reviewSoon();
    this.emit("change");
  }

  #reviewSoon(): void {
    this.#reviewIn(Math.max(0, this.#restsUntil - this.#parts.time.now()));
  }

  #reviewIn(waitMs: number): void {
    const { time } = this.#parts;
    const at = time.now() + waitMs;
    this.#next?.cancel();
    this.#next = { at, cancel: time.at(at, () => this.review(time.now() - at)) };
  }

  /** False if there was no time for all of it. */
  #startWhatIsDue(): boolean {
    const { tournaments, outage, queue, challengeQueue, gradings, autoMatcher } = this.#parts;
    const playable = tournaments.playable();
    queue.run(playable, outage.lost);
    challengeQueue.run(playable);
    if (queue.slice.isOver) return false;
    // Matches that nobody ordered would take a grading's cores.
    if (gradings.isPlaying) return true;
    const committed = playable.flatMap((tournament) => tournament.committed());
    autoMatcher.run(
      new Set(committed.flatMap((player) => ("entrant" in player ? player.entrant : []))),
      playable.length > 0,
    );
    return !queue.slice.isOver;
  }

  #watchOutage(): void {
    const { time, lobby, matches, tournaments, outage, pauses, running } = this.#parts;
    const [now, noticeBefore] = [time.now(), outage.notice];
    outage.observe(lobby.responsive(), now);
    if (outage.notice && tournaments.playable().length === 0) {
      const held = running.list().filter(({ match }) => pauses.isCutOff(match));
      const isLowStakes = held.every(({ match }) => match.purpose !== "organiser");
      if (held.length === 0 || (isLowStakes && now - outage.startedAt > LOW_STAKES_OUTAGE_MS)) {
        for (const { id } of held) matches.void(id, "Its bots dropped and did not come back.");
        outage.end();
      }
    }
    if (outage.notice !== noticeBefore) this.emit("change");
  }
}
