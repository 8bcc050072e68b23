/** The referee's clock. Tests put a fake one in its place. */
export interface Time {
  now(): number;
  /** Calls back no earlier than `when`, once what has already arrived is read. Returns how to cancel. */
  at(when: number, callback: () => void): () => void;
}

const HEARTBEAT_MS = 5;
const STALL_MS = 15;

/**
 * Monotonic time that stands still while this process does, so that no bot is charged for a stall.
 * A heartbeat runs while anything is awaited; a long gap between two readings is therefore a stall.
 */
class WakingTime implements Time {
  #readAt = performance.now();
  #stalledMs = 0;
  #awaited = 0;
  #heartbeat: NodeJS.Timeout | undefined;

  now(): number {
    const real = performance.now();
    if (real - this.#readAt > STALL_MS) this.#stalledMs += real - this.#readAt - HEARTBEAT_MS;
    this.#readAt = real;
    return real - this.#stalledMs;
  }

  at(when: number, callback: () => void): () => void {
    let timer: NodeJS.Timeout;
    let live = true;
    const cancel = () => {
      if (live) this.#awaited--;
      live = false;
      clearTimeout(timer);
    };
    const fire = () => {
      if (!live) return;
      cancel();
      callback();
    };
    const check = () => {
      const leftMs = when - this.now();
      // Node's timers can fire early. An immediate runs after the sockets are polled.
      if (leftMs > 0) timer = setTimeout(check, Math.ceil(leftMs));
      else setImmediate(fire);
    };
    this.#awaited++;
    this.#heartbeat ??= setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
    check();
    return cancel;
  }

  #beat(): void {
    this.now();
    if (this.#awaited > 0) return;
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
  }
}

export const wakingTime: Time = new WakingTime();
