import { Signal } from "../app/signal.ts";
import type { Playback } from "./playback.ts";

const VERSUS_MS = 3000;
const WINNER_MS = 5000;
/** How much of the match, at normal speed, is shown again, and how much of that follows the deciding round. */
const ENCORE_MS = 2000;
const AFTERMATH_MS = 500;
/** A match that has run for less than this is shown from its start. */
const OPENING_MS = 5000;

export type Act = "versus" | "play" | "encore" | "winner" | "done";

/**
 * Runs a playback as a show. Unattended: the versus card, the match, its deciding rounds again at half speed, and the
 * winner. With someone at the controls: the match and the winner, as often as they like.
 */
export class Drama extends Signal {
  act: Act;
  readonly #playback: Playback;
  readonly #unattended: boolean;
  #actMs = 0;
  #encoreEnd = 0;

  constructor(playback: Playback, unattended: boolean) {
    super();
    this.#playback = playback;
    this.#unattended = unattended;
    this.act = unattended ? "versus" : "play";
    const { reel, position } = playback;
    if (unattended && position * reel.header.paceMs < OPENING_MS) playback.position = playback.seen = 0;
  }

  advance(elapsedMs: number): void {
    this.#actMs += elapsedMs;
    if (this.act === "play" || this.act === "encore") this.#playback.advance(elapsedMs);
    const next = this.#nextAct();
    if (next === this.act) return;
    if (next === "encore") this.#rewind();
    if (this.act === "encore") this.#playback.goLive();
    this.act = next;
    this.#actMs = 0;
    this.changed();
  }

  #nextAct(): Act {
    const { atEnd, position, reel } = this.#playback;
    switch (this.act) {
      case "versus":
        return this.#actMs < VERSUS_MS ? "versus" : "play";
      case "play":
        if (!atEnd) return "play";
        return this.#unattended && reel.progress.result?.winner != null && reel.loaded > reel.head
          ? "encore"
          : "winner";
      case "encore":
        return position < this.#encoreEnd ? "encore" : "winner";
      default:
        if (!atEnd) return "play";
        return this.act === "winner" && this.#actMs < WINNER_MS ? "winner" : "done";
    }
  }

  /** A match is decided by its last knockout, or else when the winner went ahead for good. */
  #rewind(): void {
    const { reel } = this.#playback;
    const rounds = (ms: number) => Math.ceil(ms / reel.header.paceMs);
    const knockout = reel.at(reel.head)!.standings.some(({ out }) => out !== null);
    const deciding = knockout ? reel.head : (reel.story.ledSince ?? reel.head);
    this.#encoreEnd = Math.min(reel.head, deciding + rounds(AFTERMATH_MS));
    this.#playback.seek(this.#encoreEnd - rounds(ENCORE_MS));
    this.#playback.setSpeed(0.5);
  }
}
