import type { Time } from "../../match/referee/time.ts";

/** Matches are started for this long at a time, so that the referees get their turns. */
export const SLICE_MS = 10;
/** A review that is this late shows that the matches in play take all the time that there is. */
export const LATE_MS = 15;
/** One more would only slow them all, but none may wait for ever. */
export const STARTS_WHEN_BUSY_MS = 250;

/** The time that one review has for starting matches. It counts from the first start, so each review gets somewhere. */
export class Slice {
  readonly #time: Time;
  #lengthMs = SLICE_MS;
  #endsAt = Number.POSITIVE_INFINITY;
  #lastStartAt = Number.NEGATIVE_INFINITY;

  constructor(time: Time) {
    this.#time = time;
  }

  begin(lateMs: number): void {
    const [now, isBusy] = [this.#time.now(), lateMs >= LATE_MS];
    this.#lengthMs = isBusy ? 0 : SLICE_MS;
    this.#endsAt = isBusy && now - this.#lastStartAt < STARTS_WHEN_BUSY_MS ? now : Number.POSITIVE_INFINITY;
  }

  noteStart(): void {
    this.#lastStartAt = this.#time.now();
    this.#endsAt = Math.min(this.#endsAt, this.#lastStartAt + this.#lengthMs);
  }

  get isOver(): boolean {
    return this.#time.now() >= this.#endsAt;
  }
}
