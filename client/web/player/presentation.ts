import { Observable } from "../app/observable.ts";
import type { Playback } from "./playback.ts";

const VERSUS_MS = 3000;
export const WINNER_MS = 5000;
/** How much of the match, at normal speed, is shown again, and how much of that follows the deciding round. */
const ENCORE_MS = 2000;
const AFTERMATH_MS = 500;
/** A match that has run for less than this is shown from its start. */
const OPENING_MS = 5000;
/** How much of its end is shown of a match that is over, where there is no time for all of it. */
const CLOSING_MS = 4000;

export type Phase = "versus" | "play" | "encore" | "winner" | "done";

/**
 * The phases of a playback. Unattended: the versus card, the match, its deciding rounds again at half speed, and
 * the winner. With someone at the controls: the match and the winner, as often as they like.
 */
export class Presentation extends Observable {
  phase: Phase;
  readonly #playback: Playback;
  readonly #unattended: boolean;
  #phaseMs = 0;
  #encoreEnd = 0;
  #isHurried = false;

  /** A match that is joined `midway` goes on from its newest round, with no versus card. */
  constructor(playback: Playback, unattended: boolean, midway = false) {
    super();
    this.#playback = playback;
    this.#unattended = unattended;
    this.phase = unattended && !midway ? "versus" : "play";
    const { buffer, position } = playback;
    if (midway) playback.goLive();
    else if (unattended && position * buffer.header.paceMs < OPENING_MS) playback.position = playback.seen = 0;
  }

  /** However far behind play it is, it goes to the last rounds as soon as the match is over. */
  hurry(): void {
    this.#isHurried = true;
    this.#playback.buffer.want(Number.POSITIVE_INFINITY);
  }

  advance(elapsedMs: number): void {
    this.#phaseMs += elapsedMs;
    if (this.#isHurried && this.phase === "play") this.#skipToClose();
    if (this.phase === "play" || this.phase === "encore") this.#playback.advance(elapsedMs);
    const next = this.#nextPhase();
    if (next === this.phase) return;
    if (this.phase === "versus") this.#stepBackFromEnd();
    if (next === "encore") this.#rewind();
    if (this.phase === "encore") this.#playback.goLive();
    this.phase = next;
    this.#phaseMs = 0;
    this.changed();
  }

  #nextPhase(): Phase {
    const { atEnd, position, buffer } = this.#playback;
    switch (this.phase) {
      case "versus":
        return this.#phaseMs < VERSUS_MS ? "versus" : "play";
      case "play":
        if (!atEnd) return "play";
        return this.#unattended && buffer.progress.result?.winner != null && buffer.loaded > buffer.head
          ? "encore"
          : "winner";
      case "encore":
        return position < this.#encoreEnd ? "encore" : "winner";
      default:
        if (!atEnd) return "play";
        return this.phase === "winner" && this.#phaseMs < WINNER_MS ? "winner" : "done";
    }
  }

  /** The first of the last rounds, once the match is over. */
  get #close(): number | undefined {
    const { over, head, header } = this.#playback.buffer;
    return over ? head - Math.ceil(CLOSING_MS / header.paceMs) : undefined;
  }

  #skipToClose(): void {
    if (this.#close !== undefined && this.#playback.position < this.#close) this.#playback.seek(this.#close);
  }

  /** A match that ended behind its versus card still has some play to show. */
  #stepBackFromEnd(): void {
    if (this.#close !== undefined && this.#playback.position > this.#close) this.#playback.seek(this.#close);
  }

  /** A match is decided by its last knockout, or else when the winner went ahead for good, unless that was early. */
  #rewind(): void {
    const { buffer } = this.#playback;
    const rounds = (ms: number) => Math.ceil(ms / buffer.header.paceMs);
    const knockout = buffer.at(buffer.head)!.standings.some(({ out }) => out !== null);
    const { ledSince = 0 } = buffer.commentary;
    const deciding = knockout || ledSince < buffer.head / 2 ? buffer.head : ledSince;
    this.#encoreEnd = Math.min(buffer.head, deciding + rounds(AFTERMATH_MS));
    this.#playback.seek(this.#encoreEnd - rounds(ENCORE_MS));
    this.#playback.setSpeed(0.5);
  }
}
