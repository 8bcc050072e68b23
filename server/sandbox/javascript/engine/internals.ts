import { Reader } from "../../counting/binary.ts";
import { type Position, positionOf } from "../position.ts";
import { BYTECODE, CLASSES_WITH_BYTECODE, CONTEXT, FRAME, OBJECT, RUNTIME, STRING } from "./layout.ts";

/** More than fit on the stack. */
const MOST_FRAMES = 20_000;

/** A running function that has source. */
export type Frame = {
  module: string;
  isTop: boolean;
  /** Where the function begins, or 0 for a module's own code. */
  start: Position;
  /** In its bytecode, as QuickJS last saved it: just past a call, or where an error was thrown. */
  offset: number;
  /** In the order of the bytecode. Only some of it has a place, such as calls and variables. */
  places: { offset: number; at: Position }[];
};

/** Reads QuickJS's memory and runs none of its code, so it costs no steps and is safe at any moment. */
export class Internals {
  readonly #memory: WebAssembly.Memory;
  readonly #runtime: number;
  readonly #context: number;

  constructor(memory: WebAssembly.Memory, runtime: number, context: number) {
    this.#memory = memory;
    this.#runtime = runtime;
    this.#context = context;
  }

  /** What is left of the present block of steps. It carries over from turn to turn. */
  get stepsToInterrupt(): number {
    return this.#word(this.#context + CONTEXT.stepsToInterrupt);
  }

  set stepsToInterrupt(steps: number) {
    new DataView(this.#memory.buffer).setUint32(this.#context + CONTEXT.stepsToInterrupt, steps, true);
  }

  /** The address of the innermost frame, and of the bytecode that it last saved. */
  get top(): { frame: number; position: number } {
    const frame = this.#word(this.#runtime + RUNTIME.topFrame);
    return { frame, position: this.#word(frame + FRAME.position) };
  }

  /** The frames in modules that are wanted, innermost first. */
  *frames(isWanted: (module: string) => boolean): Generator<Frame> {
    try {
      const top = this.top.frame;
      for (let frame = top, depth = 0; frame !== 0 && depth++ < MOST_FRAMES; frame = this.#word(frame + FRAME.caller)) {
        const object = this.#word(frame + FRAME.function);
        if (!CLASSES_WITH_BYTECODE.includes(this.#word(object + OBJECT.class) & 0xffff)) continue;
        const bytecode = this.#word(object + OBJECT.bytecode);
        const module = this.#atom(bytecode + BYTECODE.file);
        if (!isWanted(module)) continue;
        const places = this.#placesOf(bytecode);
        const saved = this.#word(frame + FRAME.position) - this.#word(bytecode + BYTECODE.start);
        // Until its first call, a frame has saved nothing.
        const offset = saved > 0 && saved <= this.#word(bytecode + BYTECODE.length) ? saved : 0;
        const start = this.#atom(bytecode + BYTECODE.name) === "<eval>" ? 0 : places[0]!.at;
        yield { module, start, offset, places, isTop: frame === top };
      }
    } catch {
      // The memory of an engine that has crashed may hold anything.
    }
  }

  /** As QuickJS's `find_line_num` reads them. */
  #placesOf(bytecode: number): Frame["places"] {
    const [at, length] = [this.#word(bytecode + BYTECODE.lines), this.#word(bytecode + BYTECODE.linesLength)];
    const reader = new Reader(new Uint8Array(this.#memory.buffer, at, length));
    const zigzag = (value = reader.unsigned()) => (value >>> 1) ^ -(value & 1);
    let [offset, line, column] = [0, reader.unsigned() + 1, reader.unsigned()];
    const places = [{ offset: -1, at: positionOf({ line, column }) }];
    while (!reader.isDone) {
      const packed = reader.byte() - 1;
      offset += packed < 0 ? reader.unsigned() : Math.floor(packed / 5);
      line += packed < 0 ? zigzag() : (packed % 5) - 1;
      column += zigzag();
      places.push({ offset, at: positionOf({ line, column }) });
    }
    return places;
  }

  #atom(at: number): string {
    const string = this.#word(this.#word(this.#runtime + RUNTIME.atoms) + 4 * this.#word(at));
    const header = this.#word(string + STRING.length);
    const [isWide, length] = [header >>> 31, Math.min(header & 0x7fffffff, 1000)];
    const bytes = Buffer.from(this.#memory.buffer).subarray(string + STRING.characters);
    return bytes.toString(isWide ? "utf16le" : "latin1", 0, length << isWide);
  }

  #word(at: number): number {
    return new DataView(this.#memory.buffer).getUint32(at, true);
  }
}
