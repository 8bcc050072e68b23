import { finishedWith } from "../../../shared/protocol/frame.ts";
import { frameOf, headerOf } from "../../../shared/replay/frames.ts";
import { FrameBuffer } from "../player/frame-buffer.ts";
import { Playback } from "../player/playback.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { type HumanMatch, MY_SEAT } from "./human-match.ts";

/** What the person wants to do, worked out from the view of the round in which it is done. */
export type Intent = (view: unknown, setup: unknown) => { action: unknown; again?: boolean } | undefined;

/** A person at play. Each of their actions plays one round, and once they are out the rest plays by itself. */
export class HumanSession {
  readonly match: HumanMatch;
  readonly buffer: FrameBuffer;
  readonly playback: Playback;
  lastAction: unknown;
  /** Goes on from round to round, at the game's pace. */
  #standing: Intent | undefined;
  #rounds: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(match: HumanMatch, renderer: Renderer) {
    this.match = match;
    const progress = { status: "running", frames: 1, pause: null, result: null } as const;
    this.buffer = new FrameBuffer(headerOf(match.simulation), renderer, progress);
    this.buffer.add([frameOf(match.simulation)]);
    this.playback = new Playback(this.buffer, true);
  }

  /** Whether the last round has been shown to its end. */
  get isAtRest(): boolean {
    return this.#waiting === 0 && this.playback.position >= this.buffer.head;
  }

  /** Acts at once, in place of whatever was going on. */
  act(intent: Intent): void {
    if (!this.match.isMine) return;
    this.#standing = intent;
    this.#enqueue(intent);
  }

  stop(): void {
    this.#standing = undefined;
  }

  advance(elapsedMs: number): void {
    this.playback.advance(elapsedMs);
    if (!this.isAtRest || this.buffer.over) return;
    if (!this.match.isMine) this.#enqueue(() => undefined);
    else if (this.#standing) this.#enqueue(this.#standing);
  }

  #enqueue(intent: Intent): void {
    this.#waiting++;
    this.#rounds = this.#rounds.then(() => this.#play(intent)).finally(() => this.#waiting--);
  }

  async #play(intent: Intent): Promise<void> {
    const { match, buffer } = this;
    const { simulation, isMine } = match;
    const choice = isMine ? intent(simulation.view(MY_SEAT), simulation.start("", MY_SEAT).setup) : undefined;
    if (!choice?.again && this.#standing === intent) this.stop();
    if (buffer.over || (isMine && !choice)) return;
    const frame = await match.play(choice?.action ?? null);
    const result = simulation.result();
    if (choice) this.lastAction = choice.action;
    // Someone who is quicker than the animation skips the rest of it.
    this.playback.seek(buffer.head);
    buffer.add([frame]);
    buffer.update({ progress: result ? finishedWith(result) : { ...buffer.progress, frames: frame.round + 1 } });
  }
}
