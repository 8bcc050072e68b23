import { InputError, messageOf } from "../../../shared/errors.ts";
import { momentOf } from "../../match/referee/time.ts";
import { isDiskTrouble } from "../../store/database.ts";
import type { UpcomingRecord } from "../../store/upcoming.ts";
import type { Uploads } from "../hand-ins/uploads.ts";
import type { Pauses } from "../matches/pauses.ts";
import { prepareStart, start, type UpcomingParts } from "./upcoming.ts";

/** What kept a tournament from starting may go away, as when the one that seeds it ends. */
export const RETRY_MS = 3000;

type Parts = UpcomingParts & { uploads: Uploads; pauses: Pauses };

/** Starts each upcoming tournament when its time has come, or as soon after that as it can. */
export class Timetable {
  readonly #parts: Parts;
  /** A change makes a new record, which has not failed. */
  readonly #failures = new WeakMap<UpcomingRecord, { reason: string; at: number }>();
  /** One is laid out at a time. */
  #next: { record: UpcomingRecord; prepared?: { outline: unknown } } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Why it has not started, if its time has come. */
  obstacleOf(record: UpcomingRecord): string | null {
    if (record.startAt > momentOf(this.#parts.time)) return null;
    return this.#holdOn(record) ?? this.#failures.get(record)?.reason ?? null;
  }

  /** Whether one has started, or has a new reason not to. */
  review(): boolean {
    const next = this.#next;
    if (next && !next.prepared) return false;
    this.#next = undefined;
    if (next) return this.#isDue(next.record) && this.#tryToStart(next.record);
    const record = this.#parts.store.upcoming.list().find((one) => this.#isDue(one));
    if (record) this.#prepare(record);
    return false;
  }

  async #prepare(record: UpcomingRecord): Promise<void> {
    this.#next = { record };
    // Whatever fails here fails again at the start, which keeps the reason.
    const outline = await prepareStart(this.#parts, record, record.startAt).catch(() => {});
    this.#next = { record, prepared: { outline } };
  }

  #tryToStart(record: UpcomingRecord): boolean {
    try {
      start(this.#parts, record, record.startAt);
      return true;
    } catch (error) {
      const reason = messageOf(error);
      const isNew = reason !== this.#failures.get(record)?.reason;
      if (isNew && !(error instanceof InputError) && !isDiskTrouble(error)) console.error(error);
      this.#failures.set(record, { reason, at: this.#parts.time.now() });
      return isNew;
    }
  }

  #isDue(record: UpcomingRecord): boolean {
    const { store, time } = this.#parts;
    const failure = this.#failures.get(record);
    if (store.upcoming.get(record.id) !== record || (failure && time.now() < failure.at + RETRY_MS)) return false;
    return record.startAt <= momentOf(time) && !this.#holdOn(record);
  }

  #holdOn({ startAt }: UpcomingRecord): string | null {
    const { pauses, uploads } = this.#parts;
    return (
      pauses.ofEvent() ?? (uploads.hasAnyBy(startAt) ? "Hand-ins that came in time are still being checked." : null)
    );
  }
}
