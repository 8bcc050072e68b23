import { finishedWith } from "../../../shared/protocol/frame.ts";
import { frameOf, headerOf } from "../../../shared/replay/frames.ts";
import { Playback } from "../player/playback.ts";
import { Reel } from "../player/reel.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { MY_SEAT, type Table } from "./table.ts";

/** What the person wants to do, worked out from the view of the round in which it is done. */
export type Intent = (view: unknown, setup: unknown) => { action: unknown; again?: boolean } | undefined;

/** A person at a table. Each of their actions plays one round, and once they are out the rest plays by itself. */
export class Sitting {
  readonly table: Table;
  readonly reel: Reel;
  readonly playback: Playback;
  lastAction: unknown;
  /** Goes on from round to round, at the game's pace. */
  #standing: Intent | undefined;
  #rounds: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(table: Table, renderer: Renderer) {
    this.table = table;
    const progress = { status: "running", frames: 1, pause: null, result: null } as const;
    this.reel = new Reel(headerOf(table.simulation), renderer, progress);
    this.reel.add([frameOf(table.simulation)]);
    this.playback = new Playback(this.reel, true);
  }

  /** Whether the last round has been shown to its end. */
  get isAtRest(): boolean {
    return this.#waiting === 0 && this.playback.position >= this.reel.head;
  }

  /** Acts at once, in place of whatever was going on. */
  act(intent: Intent): void {
    if (!this.table.isMine) return;
    this.#standing = intent;
    this.#enqueue(intent);
  }

  stop(): void {
    this.#standing = undefined;
  }

  advance(elapsedMs: number): void {
    this.playback.advance(elapsedMs);
    if (!this.isAtRest || this.reel.over) return;
    if (!this.table.isMine) this.#enqueue(() => undefined);
    else if (this.#standing) this.#enqueue(this.#standing);
  }

  #enqueue(intent: Intent): void {
    this.#waiting++;
    this.#rounds = this.#rounds.then(() => this.#play(intent)).finally(() => this.#waiting--);
  }

  async #play(intent: Intent): Promise<void> {
    const { table, reel } = this;
    const { simulation, isMine } = table;
    const choice = isMine ? intent(simulation.view(MY_SEAT), simulation.start("", MY_SEAT).setup) : undefined;
    if (!choice?.again && this.#standing === intent) this.stop();
    if (reel.over || (isMine && !choice)) return;
    const frame = await table.play(choice?.action ?? null);
    const result = simulation.result();
    if (choice) this.lastAction = choice.action;
    // Someone who is quicker than the animation skips the rest of it.
    this.playback.seek(reel.head);
    reel.add([frame]);
    reel.update({ progress: result ? finishedWith(result) : { ...reel.progress, frames: frame.round + 1 } });
  }
}
