import { InputError } from "../../../shared/errors.ts";
import { encodeReplay } from "../../../shared/replay/file.ts";
import { writeUserFile } from "../../files.ts";
import { schemasOf } from "../../games/json-schemas.ts";
import type { Agent } from "./agent.ts";
import { Episode } from "./episode.ts";
import type { Task } from "./task.ts";
import type { Order, Reply } from "./wire.ts";

/** The figures that each agent gets at each step, as 64-bit floats. */
const COLUMNS = ["reward", "terminated", "truncated", "score", "round", "seat", "to_move", "rank"];

type Row = { agent: Agent; round: number; isNew: boolean };

/** Any number of environments of one task, which step together. */
export class Batch {
  readonly #task: Task;
  /** These two are by environment. */
  readonly #playing: Episode[] = [];
  readonly #finished: Episode[] = [];
  /** Python has read one reply before it asks for the next, so one buffer does for all. */
  #buffer = new Uint8Array();

  constructor(task: Task) {
    this.#task = task;
  }

  describe(): Reply {
    const { pack, agents, arrays, numbered } = this.#task;
    const numbers = numbered ? { first: numbered.first, count: numbered.count, hasMasks: !!numbered.mask } : null;
    return { json: { agents, columns: COLUMNS, arrays: arrays?.layout ?? null, numbers, schemas: schemasOf(pack) } };
  }

  /** The reply has a row for each agent of each environment that had an order. */
  async play(orders: Order[]): Promise<Reply> {
    await Promise.all(orders.map((order, index) => this.#obey(order, index)));
    const rows: Row[] = [];
    for (const [index, order] of orders.entries()) {
      if (order === null) continue;
      const episode = this.#playing[index]!;
      if (episode.result) this.#finished[index] = episode;
      for (const agent of episode.agents) rows.push({ agent, round: episode.round, isNew: typeof order === "string" });
    }
    return { json: this.#wordsOf(rows), bytes: this.#bytesOf(rows) };
  }

  save(index: number, path: string): Reply {
    const episode = this.#finished[index];
    if (!episode) throw new InputError("No episode has ended yet, and only a whole one can be saved as a replay.");
    writeUserFile(path, encodeReplay(episode.replay()));
    return { json: {} };
  }

  #obey(order: Order, index: number): Promise<void> | undefined {
    if (order === null) return undefined;
    return typeof order === "string" ? this.#begin(order, index) : this.#playing[index]!.step(order);
  }

  async #begin(seed: string, index: number): Promise<void> {
    await this.#playing[index]?.close();
    this.#playing[index] = await Episode.begin(this.#task, seed);
  }

  /** What is no number: the views if they are wanted, and by row, the parts of an info that come only now and then. */
  #wordsOf(rows: Row[]): object {
    const { arrays, withView } = this.#task;
    const hasViews = withView || !arrays;
    const extras: [number, object][] = [];
    for (const [row, { agent, isNew }] of rows.entries()) {
      const setup = isNew && hasViews ? agent.start.setup : undefined;
      const reason = agent.ending?.reason;
      if (setup || agent.fault || agent.ending) extras.push([row, { setup, fault: agent.fault, reason }]);
    }
    return { extras, views: hasViews ? rows.map(({ agent }) => agent.view) : null };
  }

  /** All rows' figures, then all their observations, then all their masks. */
  #bytesOf(rows: Row[]): Uint8Array {
    const { arrays, numbered, reward } = this.#task;
    const [observationBytes, maskBytes] = [arrays?.bytes ?? 0, numbered?.mask ? numbered.count : 0];
    const observationsAt = rows.length * COLUMNS.length * Float64Array.BYTES_PER_ELEMENT;
    const masksAt = observationsAt + rows.length * observationBytes;
    const length = masksAt + rows.length * maskBytes;
    if (this.#buffer.length < length) this.#buffer = new Uint8Array(length);
    const bytes = this.#buffer.subarray(0, length).fill(0);
    const figures = new Float64Array(bytes.buffer, 0, rows.length * COLUMNS.length);
    for (const [row, { agent, round, isNew }] of rows.entries()) {
      const { ending, score, seat, hasTurn, rank, view, start } = agent;
      const earned = isNew ? 0 : agent.takeReward(reward);
      const [terminated, truncated] = [ending?.isTruncated === false, ending?.isTruncated === true];
      figures.set([earned, +terminated, +truncated, score, round, seat, +hasTurn, rank], row * COLUMNS.length);
      arrays?.observe(view, start.setup, bytes, observationsAt + row * observationBytes);
      numbered?.mask?.(agent, round, bytes, masksAt + row * maskBytes);
    }
    return bytes;
  }
}
