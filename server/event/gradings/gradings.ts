import { EventEmitter } from "node:events";
import { messageOf, Refusal } from "../../../shared/errors.ts";
import { isOfficial } from "../../../shared/event/views.ts";
import { quote } from "../../../shared/input.ts";
import type { Examiner } from "../../grading/examiner.ts";
import type { Jails } from "../../match/jails.ts";
import type { Time } from "../../match/referee/time.ts";
import type { StoredGrading } from "../../store/gradings.ts";
import type { RunningMatches } from "../matches/running-matches.ts";
import { type ExaminationParts, examinationOf } from "./examination.ts";

/** After an official match, the next one of its tournament may be about to start. */
const GIVE_WAY_MS = 5000;

type Parts = ExaminationParts & { time: Time; jails: Jails; running: RunningMatches; examine: Examiner };

/**
 * Plays the gradings, one at a time. A grading takes every core, so it stops while an official match is in play.
 * It then goes on as it does after a crash: with the matches that it has not saved.
 */
export class Gradings extends EventEmitter<{ change: [] }> {
  readonly #parts: Parts;
  #inPlay: { id: string; stop: AbortController } | undefined;
  #givesWayUntil = Number.NEGATIVE_INFINITY;
  /** Why these stopped. They are tried again at the next start. */
  readonly #failures = new Map<string, string>();

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
  }

  get isPlaying(): boolean {
    return this.#inPlay !== undefined;
  }

  find(id: string): StoredGrading {
    const grading = this.#parts.store.gradings.get(id);
    if (!grading) throw new Refusal("not-found", `There is no grading ${quote(id)}.`);
    return grading;
  }

  /** Why it stands still. */
  pauseOf(grading: StoredGrading): string | null {
    if (grading.status !== "running") return null;
    const waitsItsTurn = this.#inPlay && this.#inPlay.id !== grading.id;
    return (
      this.#parts.store.db.trouble ??
      this.#obstacleOf(grading) ??
      (this.#givesWay() ? "It waits while a tournament or a match of yours is in play." : null) ??
      (waitsItsTurn ? "It waits for an earlier grading." : null)
    );
  }

  review(): void {
    const { store, time, running } = this.#parts;
    if (running.list().some(({ match, pause }) => isOfficial(match) && !pause)) {
      this.#givesWayUntil = time.now() + GIVE_WAY_MS;
    }
    const due = this.#givesWay() ? [] : store.gradings.ids("running");
    if (this.#inPlay) return due.includes(this.#inPlay.id) ? undefined : this.#inPlay.stop.abort();
    store.gradings.eraseSome();
    const next = due.find((id) => !this.#obstacleOf(this.find(id)));
    if (next) void this.#play(next);
  }

  #givesWay(): boolean {
    return this.#parts.time.now() < this.#givesWayUntil;
  }

  #obstacleOf({ id, plan, rows, jailedBenchmarks }: StoredGrading): string | null {
    const { catalog, jails } = this.#parts;
    const jailed = new Set([...jailedBenchmarks, ...rows.flatMap(({ jail }) => jail ?? [])]);
    const lack = [...jailed].map((language) => jails.whyNot(language)).find(Boolean);
    return this.#failures.get(id) ?? catalog.whyMissing(plan) ?? lack ?? null;
  }

  async #play(id: string): Promise<void> {
    const { store, jails, examine } = this.#parts;
    const stop = new AbortController();
    this.#inPlay = { id, stop };
    try {
      await examine({ ...examinationOf(this.#parts, this.find(id)), hidden: jails.hidden, signal: stop.signal });
      await store.db.insist(() => {
        if (!stop.signal.aborted) store.gradings.finish(id);
      });
    } catch (error) {
      console.error(error);
      this.#failures.set(id, `It stopped, and is tried again when the server restarts: ${messageOf(error)}`);
    }
    this.#inPlay = undefined;
    this.emit("change");
  }
}
