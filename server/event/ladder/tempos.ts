import {
  afterMatch,
  FULL_ALLOWANCE,
  hasSettled,
  quickened,
  restMsOf,
  SHORT_ALLOWANCE,
  type Tempo,
} from "../../../shared/rating/tempo.ts";
import type { Time } from "../../match/referee/time.ts";
import { Cache } from "../../store/cache.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { BotTempos, StoredTempo } from "../../store/tempos.ts";
import type { BotKey } from "../lobby/lobby.ts";
import { keysOf } from "../players.ts";

export type Paced = "ladder" | "practice";

/** Practice rates nobody, so a short run of it will do. */
const NEW: BotTempos = { ladder: { left: FULL_ALLOWANCE, eased: 0 }, practice: { left: SHORT_ALLOWANCE, eased: 0 } };

type Parts = { store: Store; time: Time };

/** When each bot is due for the ladder and for practice: at once while it is new or changed, and seldom once it has settled. */
export class Tempos {
  readonly #parts: Parts;
  /** Rests go on across a restart, so they are timed from the date at which the server's clock began. */
  readonly #beganAt: number;
  /** Those that have come since the server started. */
  readonly #seen: Cache<BotKey, true>;
  readonly #counted = new WeakMap<StoredTempo, { tempo: Tempo; dueAt: number }>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#beganAt = Date.now() - parts.time.now();
    this.#seen = new Cache(parts.store.db);
  }

  /** On the server's clock. */
  dueAt(bot: BotKey, purpose: Paced): number {
    return this.#withLast(this.#of(bot)[purpose]).dueAt;
  }

  hasSettled(bot: BotKey, purpose: Paced): boolean {
    return hasSettled(this.#withLast(this.#of(bot)[purpose]).tempo);
  }

  /** It is other code than it was. */
  renew(bot: BotKey): void {
    this.#parts.store.tempos.save(bot, NEW);
  }

  /**
   * A program has come to play for it, which may have been changed unless its fingerprint is the last one's. One that
   * has none gets the benefit of the doubt each time but the first, or every restart would quicken them all.
   */
  arrive(bot: BotKey, fingerprint: string | undefined): void {
    const before = this.#of(bot);
    const mayDiffer = fingerprint !== before.fingerprint || (fingerprint === undefined && this.#seen.has(bot));
    this.#seen.set(bot, true);
    if (!mayDiffer) return;
    const quicken = (stored: StoredTempo) => quickened(this.#withLast(stored).tempo, SHORT_ALLOWANCE);
    this.#parts.store.tempos.save(bot, {
      fingerprint,
      ladder: quicken(before.ladder),
      practice: quicken(before.practice),
    });
  }

  /** For a match that has just ended. One that was voided in play counts too, as it is kept like any other. */
  count(match: MatchRecord): void {
    const { store, time } = this.#parts;
    const { number, purpose } = match;
    if (match.challenge || (purpose !== "ladder" && purpose !== "practice")) return;
    for (const bot of keysOf(match)) {
      const before = this.#of(bot);
      const last = { number, endedAt: this.#beganAt + time.now() };
      store.tempos.save(bot, { ...before, [purpose]: { ...this.#withLast(before[purpose]).tempo, last } });
    }
  }

  #of(bot: BotKey): BotTempos {
    return this.#parts.store.tempos.get(bot) ?? NEW;
  }

  #withLast(stored: StoredTempo): { tempo: Tempo; dueAt: number } {
    const { store, time } = this.#parts;
    if (!stored.last) return { tempo: stored, dueAt: Number.NEGATIVE_INFINITY };
    if (this.#counted.has(stored)) return this.#counted.get(stored)!;
    const bytes = store.matches.bytesOf(stored.last);
    const tempo = afterMatch(stored, bytes);
    // The date may have been set back since.
    const endedAt = Math.min(stored.last.endedAt - this.#beganAt, time.now());
    const counted = { tempo, dueAt: endedAt + restMsOf(tempo, bytes) };
    if (store.journals.length(stored.last.number) === 0) this.#counted.set(stored, counted);
    return counted;
  }
}
