import { messageOf } from "../../../shared/errors.ts";
import { costOfBytes } from "../counting/costs.ts";
import { CountedInstance } from "../counting/counted-instance.ts";
import { Failure, fail } from "./errno.ts";
import type { Files } from "./files.ts";
import { COSTS } from "./limits.ts";
import type { World } from "./world.ts";

const LONGEST_PATH = 1024;

export type Setting = { args: string[]; environment: Record<string, string>; files: Files };

/** Its arguments are unsigned. One of 64 bits is a `bigint`. */
export type SystemCall = (...args: never[]) => unknown;

/** Gives, for a machine, what its module imports under each name. */
type Linker = (machine: Machine) => (module: string, name: string) => WebAssembly.ImportValue;

/** A counted program, with what its system calls need. It controls all of its memory, so nothing there is trusted. */
export class Machine {
  readonly setting: Setting;
  readonly world: World;
  readonly counted: CountedInstance;

  constructor(module: WebAssembly.Module, setting: Setting, world: World, linker: Linker) {
    this.setting = setting;
    this.world = world;
    const link = linker(this);
    const imports: WebAssembly.Imports = Object.create(null);
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      imports[from] ??= Object.create(null);
      imports[from]![name] = link(from, name);
    }
    this.counted = new CountedInstance(module, imports, {
      spent: () => world.spent(),
      tooDeep: () => this.stop("its calls were nested too deeply"),
      mayGrow: (bytes) => world.mayHold(bytes),
    });
  }

  /** Makes an import that is charged for, and that gives `sign` times the errno of a failure. */
  import(call: SystemCall, sign: 1 | -1 = 1) {
    return (...args: unknown[]) => {
      this.counted.charge(COSTS.call);
      try {
        const result = call(...(args.map((arg) => (typeof arg === "number" ? arg >>> 0 : arg)) as never[]));
        return result === undefined ? 0 : result;
      } catch (thrown) {
        if (thrown instanceof Failure) return sign * thrown.errno;
        // Thrown on, it could be caught, at little cost to the program.
        return this.stop(`it made a system call that cannot be served (${messageOf(thrown)})`);
      }
    };
  }

  /** Calls one of its exports. */
  call(name: string, ...args: number[]): number {
    return (this.counted.instance.exports[name] as (...args: number[]) => number)(...args);
  }

  stop(message: string): never {
    return this.world.end({ cause: "other", message, isFatal: true });
  }

  /** A window on its memory, which holds until that grows. It is charged by its length. */
  bytes(at: number, length: number): Uint8Array {
    this.#checkRange(at, length);
    if (length >= 64) this.counted.charge(costOfBytes(length));
    return new Uint8Array(this.counted.memory.buffer, at, length);
  }

  struct(at: number, length: number): DataView {
    this.#checkRange(at, length);
    return new DataView(this.counted.memory.buffer, at, length);
  }

  /** A struct that the host fills in. */
  blankStruct(at: number, length: number): DataView {
    this.bytes(at, length).fill(0);
    return this.struct(at, length);
  }

  u32(at: number): number {
    return this.struct(at, 4).getUint32(0, true);
  }

  setU32(at: number, value: number): void {
    this.struct(at, 4).setUint32(0, value, true);
  }

  setU64(at: number, value: number | bigint): void {
    this.struct(at, 8).setBigUint64(0, BigInt(value), true);
  }

  /** Without a length, it ends at a NUL. */
  path(at: number, length = this.#lengthOfText(at)): string {
    if (length > LONGEST_PATH) fail("nameTooLong");
    this.counted.charge(COSTS.path + COSTS.textByte * length);
    return new TextDecoder().decode(this.bytes(at, length));
  }

  /** Writes it with a NUL after it, and gives the bytes that this took. */
  setText(at: number, text: string): number {
    const bytes = new TextEncoder().encode(`${text}\0`);
    this.bytes(at, bytes.length).set(bytes);
    return bytes.length;
  }

  #lengthOfText(at: number): number {
    const end = new Uint8Array(this.counted.memory.buffer).subarray(at, at + LONGEST_PATH + 1).indexOf(0);
    return end < 0 ? Infinity : end;
  }

  #checkRange(at: number, length: number): void {
    if (!(at + length <= this.counted.memory.buffer.byteLength)) fail("fault");
  }
}
