import type { JournalEntry } from "../../../../shared/match/journal.ts";
import type { MatchResult } from "../../../../shared/match/result.ts";
import { Simulation } from "../../../../shared/match/simulation.ts";
import type { Frame } from "../../../../shared/protocol/frame.ts";
import { diff } from "../../../../shared/protocol/frame-delta.ts";
import type { Shape } from "../../../../shared/protocol/shape.ts";
import type { ToWorkbench } from "../../../../shared/protocol/workbench.ts";
import { frameOf, headerOf } from "../../../../shared/replay/frames.ts";
import type { LocalWatcher } from "../../../match/offline/play.ts";
import type { Setup } from "../setup.ts";

/** One match as a page is told it. The work is done between two rounds, when no bot's clock runs. */
export class Recording {
  /** Each a `ToWorkbench` as JSON. It only grows. */
  readonly messages: string[] = [];
  readonly watcher = {
    entry: (entry) => this.#addRound(entry),
    note: (note) => this.#add({ type: "note", note }),
  } satisfies LocalWatcher;
  readonly #simulation: Simulation;
  readonly #shape: Shape;
  #frame: Frame;

  constructor({ pack, spec, bots }: Setup, file: string | undefined) {
    this.#simulation = new Simulation(pack.game, spec);
    this.#frame = frameOf(this.#simulation);
    const header = headerOf(this.#simulation);
    this.#shape = header.shape;
    const ownSeats = [...bots.keys()].filter((seat) => bots[seat]!.kind !== "house");
    this.#add({ type: "start", header, spec, frame: this.#frame, ownSeats, file: file ?? null });
  }

  end(result: MatchResult | null): void {
    this.#add({ type: "end", result });
  }

  #addRound(entry: JournalEntry): void {
    const frame = frameOf(this.#simulation, { entry, ...this.#simulation.play(entry) });
    this.#add({ type: "round", entry, delta: diff(this.#shape, this.#frame, frame) });
    this.#frame = frame;
  }

  #add(message: ToWorkbench): void {
    this.messages.push(JSON.stringify(message));
  }
}
