import { EventEmitter } from "node:events";
import type { Time } from "../match/referee/time.ts";
import { isDiskTrouble } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import type { Lobby } from "./lobby/lobby.ts";
import type { AutoMatcher } from "./matches/auto-matcher.ts";
import type { Matches } from "./matches/matches.ts";
import type { Outage } from "./matches/outage.ts";
import type { Pauses } from "./matches/pauses.ts";
import type { Projector } from "./matches/projector.ts";
import type { Queue } from "./matches/queue.ts";
import type { RunningMatches } from "./matches/running-matches.ts";
import type { Players } from "./players.ts";
import type { Tournaments } from "./tournaments/tournaments.ts";

const REVIEW_MS = 250;
/** How long an outage holds matches when only the ladder and practice are at stake. */
const LOW_STAKES_OUTAGE_MS = 120_000;

type Parts = {
  store: Store;
  time: Time;
  lobby: Lobby;
  players: Players;
  matches: Matches;
  tournaments: Tournaments;
  projector: Projector;
  outage: Outage;
  pauses: Pauses;
  running: RunningMatches;
  queue: Queue;
  autoMatcher: AutoMatcher;
};

/**
 * Looks at everything four times a second and after each change, and starts, stops or resumes what is due.
 * It emits `change` when anything that a page shows may have changed.
 */
export class Scheduler extends EventEmitter<{ change: [] }> {
  readonly #parts: Parts;
  /** `undefined` until `begin`. */
  #next: { at: number; cancel(): void } | undefined;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
  }

  begin(): void {
    const { store, lobby, matches, queue } = this.#parts;
    const changed = () => this.#changed();
    matches.on("change", changed);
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

  review(): void {
    if (!this.#next) return;
    const { tournaments, projector, pauses, running } = this.#parts;
    this.#reviewIn(REVIEW_MS);
    try {
      this.#watchOutage();
      if (running.reviewPauses().length > 0) this.emit("change");
      projector.review(pauses.ofEvent() !== null);
      tournaments.mend();
      if (!pauses.ofEvent()) this.#startWhatIsDue();
    } catch (error) {
      if (!isDiskTrouble(error)) console.error(error);
    }
  }

  #changed(): void {
    if (this.#next && this.#next.at > this.#parts.time.now()) this.#reviewIn(0);
    this.emit("change");
  }

  #reviewIn(waitMs: number): void {
    const { time } = this.#parts;
    const at = time.now() + waitMs;
    this.#next?.cancel();
    this.#next = { at, cancel: time.at(at, () => this.review()) };
  }

  #startWhatIsDue(): void {
    const { players, tournaments, projector, outage, queue, autoMatcher } = this.#parts;
    const playable = tournaments.playable();
    const due = playable.flatMap((tournament) =>
      tournament.dueMatches(projector.isPresent, (player) => players.isReady(player, tournament.record)),
    );
    queue.run(due, outage.lost);
    const committed = playable.flatMap((tournament) => tournament.committed());
    autoMatcher.run(
      new Set(committed.flatMap((player) => ("entrant" in player ? player.entrant : []))),
      playable.length > 0,
    );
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
