import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import { keysOf } from "../players.ts";
import type { Settings } from "../settings.ts";
import type { Outage } from "./outage.ts";

const PAUSED = "The organiser paused play.";

type Parts = { store: Store; settings: Settings; outage: Outage };

/** Why play stands still. Each answer is a sentence, or `null` while play goes on. */
export class Pauses {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** While there is one, no match is played or started. */
  ofEvent(): string | null {
    const { store, settings } = this.#parts;
    return store.db.trouble ?? (settings.now.paused ? PAUSED : null);
  }

  ofMatch(match: MatchRecord): string | null {
    return this.ofEvent() ?? (match.pace?.paused ? PAUSED : this.isCutOff(match) ? this.#parts.outage.notice : null);
  }

  isCutOff(match: MatchRecord): boolean {
    return keysOf(match).some((bot) => this.#parts.outage.lost.has(bot));
  }
}
