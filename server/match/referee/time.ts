/** The referee's clock. Tests put a fake one in its place. */
export interface Time {
  now(): number;
  /** For how long it has stood still in all, up to the last `now`, if it is a clock that does. */
  readonly stalledMs?: number;
  /** Calls back no earlier than `when`, once what has already arrived is read. Returns how to cancel. */
  at(when: number, callback: () => void): () => void;
}

/** The director's clock, which also has a calendar. */
export interface EventTime extends Time {
  /** As `Date.now()`. Unlike `now`, it means the same after a restart, and jumps when the machine's clock is set. */
  date(): number;
}

export const momentOf = (time: EventTime) => new Date(time.date()).toISOString();

function alarm(time: Time, when: number, callback: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let immediate: NodeJS.Immediate | undefined;
  const check = () => {
    const leftMs = when - time.now();
    // Node's timers can fire early. An immediate runs after the sockets are polled.
    if (leftMs > 0) timer = setTimeout(check, Math.ceil(leftMs));
    else immediate = setImmediate(callback);
  };
  check();
  return () => {
    clearTimeout(timer);
    clearImmediate(immediate);
  };
}

/** Monotonic time that runs on through a stall, so that a match keeps its pace. */
export const steadyTime: EventTime = {
  date: () => Date.now(),
  now: () => performance.now(),
  at: (when, callback) => alarm(steadyTime, when, callback),
};

const HEARTBEAT_MS = 5;
/** A shorter wait is no stall. */
export const STALL_MS = 15;

type Wait = { when: number; callback(): void; stop: (() => void) | undefined };

/**
 * Monotonic time that stands still while this process does, so that no bot is charged for a stall.
 * A heartbeat runs while anything is awaited; a long gap between two readings is therefore a stall.
 */
class WakingTime implements Time {
  #readAt = performance.now();
  stalledMs = 0;
  readonly #awaited = new Set<Wait>();
  #heartbeat: NodeJS.Timeout | undefined;

  now(): number {
    const real = performance.now();
    if (this.#heartbeat && real - this.#readAt > STALL_MS) this.stalledMs += real - this.#readAt - HEARTBEAT_MS;
    this.#readAt = real;
    return real - this.stalledMs;
  }

  at(when: number, callback: () => void): () => void {
    this.#heartbeat ??= setInterval(() => this.#beat(), HEARTBEAT_MS);
    const wait: Wait = { when, callback, stop: undefined };
    this.#awaited.add(wait);
    this.#arm(wait, this.now());
    return () => {
      this.#awaited.delete(wait);
      wait.stop?.();
    };
  }

  /** Most deadlines are met long before they are due, so a wait gets a timer of its own only when it is near its end. */
  #arm(wait: Wait, now: number): void {
    if (wait.stop || wait.when - now > STALL_MS) return;
    wait.stop = alarm(this, wait.when, () => {
      this.#awaited.delete(wait);
      wait.callback();
    });
  }

  #beat(): void {
    const now = this.now();
    for (const wait of this.#awaited) this.#arm(wait, now);
    if (this.#awaited.size > 0) return;
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
  }
}

export const wakingTime: Time = new WakingTime();
