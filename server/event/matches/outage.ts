import type { BotKey } from "../lobby/lobby.ts";

/** Bots that drop within this time drop "at once". Fewer than three are no outage. */
const AT_ONCE_MS = 5000;
const FEWEST = 3;
/** Once most are back, how long the rest have. */
const STRAGGLER_MS = 15_000;

/** Notices when most remote bots drop at once, as when the Wi-Fi fails. */
export class Outage {
  /** Empty unless there is an outage. */
  readonly lost = new Set<BotKey>();
  startedAt = 0;
  #present: ReadonlySet<BotKey> = new Set();
  readonly #droppedAt = new Map<BotKey, number>();
  #mostBackAt: number | undefined;

  observe(present: ReadonlySet<BotKey>, now: number): void {
    for (const bot of this.#present) if (!present.has(bot)) this.#droppedAt.set(bot, now);
    for (const [bot, at] of this.#droppedAt) if (present.has(bot) || now - at > AT_ONCE_MS) this.#droppedAt.delete(bot);
    this.#present = present;

    const begins = this.lost.size === 0 && this.#droppedAt.size >= FEWEST && this.#droppedAt.size > present.size;
    if (begins) this.startedAt = now;
    if (begins || this.lost.size > 0) {
      for (const bot of this.#droppedAt.keys()) this.lost.add(bot);
      this.#droppedAt.clear();
    }
    for (const bot of present) this.lost.delete(bot);

    this.#mostBackAt = this.lost.size > 0 && this.lost.size < present.size ? (this.#mostBackAt ?? now) : undefined;
    if (now - (this.#mostBackAt ?? now) >= STRAGGLER_MS) this.end();
  }

  end(): void {
    this.lost.clear();
  }

  /** Why play stands still. */
  get notice(): string | null {
    return this.lost.size > 0 ? "Most bots dropped at once: play goes on when they are back." : null;
  }
}
