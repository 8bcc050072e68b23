import type { StallView } from "../shared/event/views.ts";
import { stallInWords } from "../shared/words.ts";

const BEAT_MS = 50;
/** Stalls are told of once they add up to this much within a period, and at most once in a period. */
const NOTABLE_MS = 1000;
const PERIOD_MS = 10_000;
const KEPT = 100;

/** Returns what to call on each beat, with the time. A beat that takes twice as long as it should was held up. */
export function stallMeter(tell: (ms: number) => void): (now: number) => void {
  let stalls: { at: number; ms: number }[] = [];
  let beatAt: number | undefined;
  let toldAt = Number.NEGATIVE_INFINITY;
  const total = () => stalls.reduce((sum, { ms }) => sum + ms, 0);
  return (now) => {
    const ms = now - (beatAt ?? now) - BEAT_MS;
    beatAt = now;
    if (ms > BEAT_MS) stalls.push({ at: now, ms });
    if (total() < NOTABLE_MS) stalls = stalls.filter(({ at }) => now - at < PERIOD_MS);
    if (total() < NOTABLE_MS || now - toldAt < PERIOD_MS) return;
    tell(Math.round(total()));
    stalls = [];
    toldAt = now;
  };
}

/** From now on, tells for how long this process has stood still. */
export function watchForStalls(tell: (ms: number) => void): void {
  const beat = stallMeter(tell);
  beat(performance.now());
  setInterval(() => beat(performance.now()), BEAT_MS).unref();
}

/** The latest stalls of the server and its workers, for the organiser. */
export class StallLog {
  #stalls: StallView[] = [];

  add(ms: number, worker: string | null = null): void {
    const stall = { at: new Date().toISOString(), ms, worker };
    this.#stalls = [stall, ...this.#stalls].slice(0, KEPT);
    console.error(`${stall.at} ${stallInWords(stall)}. No bot was charged for that time.`);
  }

  /** Newest first. */
  list(): StallView[] {
    return this.#stalls;
  }
}
