/// <reference lib="dom" />
import { nameOf } from "./binary.ts";
import { costOfBytes } from "./costs.ts";
import { EXPORTS, HOOK_TYPES, HOOKS } from "./exports.ts";
import { KIND, ModuleParts } from "./module.ts";

export const PAGE_BYTES = 65_536;

/** As `Frame` estimates it. A sandbox's thread has four times as much. */
export const STACK_BYTES = 16 * 1024 * 1024;

/** A hook may block, or throw. Code that has `catch_all` can catch what it throws. */
type Hooks = {
  /** `left` is below 0. If this returns, the code goes on, and asks again unless `left` has been raised. */
  spent(): void;
  /** Calls are nested too deeply. This must not return. */
  tooDeep(): never;
  /** Whether the memory may grow to so many bytes. It must say no past the most that the module declares. */
  mayGrow(totalBytes: number): boolean;
};

/** An instance of a module that `rewrite` made. */
export class CountedInstance {
  readonly instance: WebAssembly.Instance;
  /** Missing if the module has none. */
  readonly memory: WebAssembly.Memory;
  readonly #hooks: Hooks;
  readonly #count: WebAssembly.Global<"i64">;
  readonly #stack: WebAssembly.Global<"i32">;
  /** The module counts down only to the next look. The rest of what it may run is held here. */
  #held = 0;
  #watcher: { every: number; look(): void } | undefined;

  /** None of its code runs yet, not even its start function. */
  constructor(module: WebAssembly.Module, imports: WebAssembly.Imports, hooks: Hooks) {
    this.#hooks = hooks;
    this.instance = new WebAssembly.Instance(module, imports);
    const { exports } = this.instance;
    this.memory = exports[EXPORTS.memory] as WebAssembly.Memory;
    this.#count = exports[EXPORTS.count] as WebAssembly.Global<"i64">;
    this.#stack = exports[EXPORTS.stack] as WebAssembly.Global<"i32">;
    this.resetStack();
    const own = asWebAssembly({ check: () => this.#check(), grow: (pages: number) => this.grow(pages >>> 0) });
    for (const [name, at] of Object.entries(HOOKS)) (exports[EXPORTS.hooks] as WebAssembly.Table).set(at, own[name]);
  }

  /** The instructions that it may still run. It is exact whenever the host has control, except after a trap. */
  get left(): number {
    return Number(this.#count.value) + this.#held;
  }

  set left(instructions: number) {
    this.#countDown(instructions, this.#watcher ? Number(this.#count.value) : instructions);
  }

  /** From now on, calls `look` about once in so many instructions. That changes no count. */
  watch(every: number, look: () => void): void {
    this.#watcher = { every, look };
    this.#countDown(this.left, every);
  }

  /** Each call out of the module leaves its depth behind. So call this before a call that comes from outside all of it. */
  resetStack(): void {
    this.#stack.value = STACK_BYTES;
  }

  /** Runs its start function, if it has one. */
  start(): void {
    (this.instance.exports[EXPORTS.start] as (() => void) | undefined)?.();
    this.resetStack();
  }

  /** For what the host does for the module. */
  charge(instructions: number): void {
    this.#count.value -= BigInt(instructions);
    if (this.left < 0) this.#hooks.spent();
  }

  /** As `memory.grow` does: gives the pages that there were, or −1. */
  grow(pages: number): number {
    const totalBytes = this.memory.buffer.byteLength + pages * PAGE_BYTES;
    if (pages === 0) return totalBytes / PAGE_BYTES;
    if (!this.#hooks.mayGrow(totalBytes)) return -1;
    this.charge(costOfBytes(pages * PAGE_BYTES));
    try {
      return this.memory.grow(pages);
    } catch (error) {
      // The machine has no more, which the code must not learn or be blamed for. This ends a thread, not its process.
      console.error(error);
      return process.exit(1);
    }
  }

  #check(): void {
    if (this.#stack.value < 0) this.#hooks.tooDeep();
    if (!this.#watcher || this.left < 0) return this.#hooks.spent();
    this.#countDown(this.left, this.#watcher.every);
    this.#watcher.look();
  }

  #countDown(left: number, untilLook: number): void {
    const count = Math.min(left, untilLook);
    this.#count.value = BigInt(count);
    this.#held = left - count;
  }
}

/** A table takes only WebAssembly's functions, so these go through a module that exports what it imports. */
function asWebAssembly(hooks: Record<keyof typeof HOOKS, WebAssembly.ImportValue>): WebAssembly.Instance["exports"] {
  const module = new ModuleParts(new Uint8Array());
  const entries = Object.entries(HOOKS).map(([name, at]) => [...nameOf(name), KIND.function, at]);
  const imports = entries.map((entry) => [...nameOf("hooks"), ...entry]);
  module.append("type", HOOK_TYPES);
  module.append("import", imports);
  module.append("export", entries);
  return new WebAssembly.Instance(new WebAssembly.Module(module.toBytes()), { hooks }).exports;
}
