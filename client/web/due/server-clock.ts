import { Observable } from "../app/observable.ts";

/** A computer's two clocks part by more than this only if it has slept, or its time was set. */
const JUMP_MS = 2000;
/** The server's own clock may be set too. */
const TRUSTED_MS = 300_000;
const RETRY_MS = 5000;

type Clocks = { steady(): number; wall(): number };

/** The server's time, whatever this computer takes the time to be. */
export class ServerClock extends Observable {
  readonly #ask: () => Promise<string>;
  readonly #clocks: Clocks;
  #aheadMs: number | undefined;
  #next = { at: 0, wallAheadMs: 0 };

  constructor(ask: () => Promise<string>, clocks: Clocks) {
    super();
    this.#ask = ask;
    this.#clocks = clocks;
  }

  /** `undefined` until the server has first answered. A reading has it asked again if there is cause. */
  now(): number | undefined {
    const steady = this.#clocks.steady();
    const wallAheadMs = this.#clocks.wall() - steady;
    if (steady >= this.#next.at || Math.abs(wallAheadMs - this.#next.wallAheadMs) > JUMP_MS) {
      this.#next = { at: steady + RETRY_MS, wallAheadMs };
      this.#set(steady).catch(() => {});
    }
    return this.#aheadMs === undefined ? undefined : steady + this.#aheadMs;
  }

  /** The whole wait is counted, so that a slow answer never promises more time than there is. */
  async #set(askedAt: number): Promise<void> {
    this.#aheadMs = Date.parse(await this.#ask()) - askedAt;
    const isSlow = this.#clocks.steady() - askedAt > JUMP_MS;
    if (!isSlow) this.#next.at = askedAt + TRUSTED_MS;
    this.changed();
  }
}
