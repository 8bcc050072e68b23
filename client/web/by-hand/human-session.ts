import { messageOf } from "../../../shared/errors.ts";
import { frameOf, headerOf } from "../../../shared/replay/frames.ts";
import { FrameBuffer } from "../player/frame-buffer.ts";
import type { MatchSource } from "../player/match-source.ts";
import { Playback } from "../player/playback.ts";
import type { Renderer } from "../renderers/renderer.ts";
import type { HumanMatch } from "./human-match.ts";

/** What the person wants to do, worked out from the view of the round in which it is done. */
export type Intent = (view: unknown, setup: unknown) => { action: unknown; again?: boolean } | undefined;

/** In a game with turns, a move is shown for at least this long, so that a rival's reply can be followed. */
const LEAST_TURN_MS = 500;

/** A person at play. Each of their actions plays one round, and a round in which they have no turn plays by itself. */
export class HumanSession {
  readonly match: HumanMatch;
  readonly buffer: FrameBuffer;
  readonly playback: Playback;
  lastAction: unknown;
  /** What was wrong with it, or "". */
  lastFault = "";
  /** Goes on from round to round, at the game's pace. */
  #standing: Intent | undefined;
  #rounds: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(match: HumanMatch, renderer: Renderer) {
    this.match = match;
    const header = headerOf(match.simulation);
    if (match.simulation.game.toMove) header.paceMs = Math.max(header.paceMs, LEAST_TURN_MS);
    this.buffer = FrameBuffer.startingWith(header, renderer, frameOf(match.simulation));
    this.playback = new Playback(this.buffer, true);
  }

  /** For watching the match again. */
  get source(): MatchSource {
    return { buffer: this.buffer, turns: this.match.turns, mySeat: this.match.seat, file: null };
  }

  /** Whether the last round has been shown to its end. */
  get isAtRest(): boolean {
    return this.#waiting === 0 && this.playback.position >= this.buffer.head;
  }

  /** Acts at once, in place of whatever was going on. */
  act(intent: Intent): void {
    if (!this.match.isMyTurn) return;
    this.#standing = intent;
    this.#enqueue(intent);
  }

  /** Plays an action that was chosen for this very round. */
  choose(action: unknown): void {
    const { simulation } = this.match;
    const { round } = simulation;
    this.act(() => (simulation.round === round ? { action } : undefined));
  }

  /** Runs a plug-in's code. If that throws, the match stops and says why. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  stop(): void {
    this.#standing = undefined;
  }

  advance(elapsedMs: number): void {
    this.playback.advance(elapsedMs);
    if (!this.isAtRest || this.buffer.over || this.buffer.failure) return;
    if (!this.match.isMyTurn) this.#enqueue();
    else if (this.#standing) this.#enqueue(this.#standing);
  }

  #fail(error: unknown): void {
    this.buffer.update({ failure: `The match cannot go on: ${messageOf(error)}` });
  }

  /** With no intent, the others play a round. */
  #enqueue(intent?: Intent): void {
    this.#waiting++;
    this.#rounds = this.#rounds
      .then(() => this.#play(intent))
      .catch((error) => this.#fail(error))
      .finally(() => this.#waiting--);
  }

  async #play(intent: Intent | undefined): Promise<void> {
    const { match, buffer } = this;
    const { simulation, seat, isMyTurn } = match;
    const choice = isMyTurn ? intent?.(simulation.view(seat), simulation.start("", seat).setup) : undefined;
    if (!choice?.again && this.#standing === intent) this.stop();
    // A second press, made before the first was played, must not hurry a rival's move.
    if (buffer.over || buffer.failure || (intent && !choice)) return;
    const frame = await match.play(choice?.action ?? null);
    if (choice) [this.lastAction, this.lastFault] = [choice.action, frame.receipts[seat]!.fault];
    // Someone who is quicker than the animation skips the rest of it.
    this.playback.seek(buffer.head);
    buffer.append([frame], simulation.result());
  }
}
