import type { Note } from "../../../shared/match/notes.ts";
import { isOver, type Progress } from "../../../shared/protocol/frame.ts";
import { api } from "../app/api.ts";
import { Observable } from "../app/observable.ts";
import { persistently } from "../app/retry.ts";
import { sleep } from "../app/sleep.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import type { OpenMatchSource } from "../player/match-source.ts";
import { follow } from "../sources/live.ts";
import { openMatch } from "../sources/match.ts";
import { type ListedProblem, problemsOf, type Verdict } from "./problems.ts";

/** A draft always has the first seat. */
export const DRAFT_SEAT = 0;
const REST_MS = 300;

/** A draft's match, with all that the bot said and did wrong in it, however far the player has come. */
export class Trial extends Observable {
  readonly id: string;
  buffer: FrameBuffer | undefined;
  notes: Note[] = [];
  problems: ListedProblem[] = [];
  /** Whether the match is over, and all of it has been read. */
  isComplete = false;
  readonly #receipts: Verdict[] = [];

  constructor(id: string) {
    super();
    this.id = id;
  }

  readonly open: OpenMatchSource = async (signal) => {
    const source = await openMatch(this.id, signal);
    this.buffer = source.buffer;
    Promise.all([this.#read(source.buffer, signal), this.#overtakeRoom(source.buffer, signal)]).catch((error) => {
      if (!signal.aborted) source.buffer.update({ failure: error.message });
    });
    return { ...source, caption: undefined, debugging: false };
  };

  /** The room hands out rounds at a pace for watching, but the author wants the outcome as soon as there is one. */
  async #overtakeRoom(buffer: FrameBuffer, signal: AbortSignal): Promise<void> {
    const path = `matches/${this.id}`;
    while (!buffer.over && !signal.aborted) {
      await sleep(REST_MS);
      const { progress } = await persistently(signal, () => api<{ progress: Progress }>(`${path}/header`, { signal }));
      if (!isOver(progress)) continue;
      buffer.update({ progress });
      await follow(buffer, path, signal);
    }
  }

  async #read(buffer: FrameBuffer, signal: AbortSignal): Promise<void> {
    while (!this.isComplete && !signal.aborted) {
      const [from, to] = [this.#receipts.length, buffer.loaded - 1];
      const isLast = buffer.over && to >= buffer.head;
      if (to > from || isLast) {
        // A bot that is timed can add to the notes of a round that is over, so at the end they are all read again.
        const path = `matches/${this.id}/notes?pieces=false&${isLast ? "from=0" : `from=${from}&to=${to}`}`;
        const notes = await persistently(signal, () => api<Note[]>(path, { signal }));
        this.notes = isLast ? notes : this.notes.concat(notes);
        for (let round = from; round < to; round++) this.#receipts.push(buffer.at(round + 1)!.receipts[DRAFT_SEAT]!);
        this.problems = problemsOf(this.notes, this.#receipts);
        this.isComplete = isLast;
        this.changed();
      }
      await sleep(REST_MS);
    }
  }
}
