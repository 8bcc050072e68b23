import type { Note } from "../../../shared/match/notes.ts";
import { isOver, type Progress } from "../../../shared/protocol/frame.ts";
import { api } from "../app/api.ts";
import { Signal } from "../app/signal.ts";
import type { Reel } from "../player/reel.ts";
import type { OpenShow } from "../player/show.ts";
import { follow } from "../sources/live.ts";
import { openMatch } from "../sources/match.ts";
import { persistently } from "../sources/retry.ts";
import { type Problem, problemsOf } from "./problems.ts";

/** A draft always has the first seat. */
export const DRAFT_SEAT = 0;
const REST_MS = 300;

const rest = () => new Promise((resolve) => setTimeout(resolve, REST_MS));

/** A draft's match, with all that the bot said and did wrong in it, however far the player has come. */
export class Trial extends Signal {
  readonly id: string;
  reel: Reel | undefined;
  notes: Note[] = [];
  problems: Problem[] = [];
  /** Whether the match is over, and all of it has been read. */
  isComplete = false;
  readonly #faults: string[] = [];

  constructor(id: string) {
    super();
    this.id = id;
  }

  readonly open: OpenShow = async (signal) => {
    const show = await openMatch(this.id, signal);
    this.reel = show.reel;
    Promise.all([this.#read(show.reel, signal), this.#overtakeRoom(show.reel, signal)]).catch((error) => {
      if (!signal.aborted) show.reel.update({ failure: error.message });
    });
    return { ...show, caption: undefined, debugging: false };
  };

  /** The room hands out rounds at a pace for watching, but the author wants the outcome as soon as there is one. */
  async #overtakeRoom(reel: Reel, signal: AbortSignal): Promise<void> {
    const path = `matches/${this.id}`;
    while (!reel.over && !signal.aborted) {
      await rest();
      const { progress } = await persistently(signal, () => api<{ progress: Progress }>(`${path}/header`, { signal }));
      if (!isOver(progress)) continue;
      reel.update({ progress });
      await follow(reel, path, signal);
    }
  }

  async #read(reel: Reel, signal: AbortSignal): Promise<void> {
    while (!this.isComplete && !signal.aborted) {
      const [from, to] = [this.#faults.length, reel.loaded - 1];
      const isLast = reel.over && to >= reel.head;
      if (to > from || isLast) {
        const path = `matches/${this.id}/notes?from=${from}${isLast ? "" : `&to=${to}`}`;
        this.notes = this.notes.concat(await persistently(signal, () => api<Note[]>(path, { signal })));
        for (let round = from; round < to; round++) this.#faults.push(reel.at(round + 1)!.receipts[DRAFT_SEAT]!.fault);
        this.problems = problemsOf(this.notes, this.#faults);
        this.isComplete = isLast;
        this.changed();
      }
      await rest();
    }
  }
}
