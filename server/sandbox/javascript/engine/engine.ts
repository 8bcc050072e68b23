import releaseSync from "@jitl/quickjs-wasmfile-release-sync";
import {
  type JSContextPointerPointer,
  type JSRuntimePointer,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { MESSAGE_LIMIT } from "../../../../shared/protocol/bot.ts";
import { CountedInstance, PAGE_BYTES } from "../../counting/counted-instance.ts";
import { MB } from "../../limits.ts";
import { HEAP_BYTES, MEMORY_MB, TURN_INSTRUCTIONS } from "../limits.ts";
import { Instructions } from "./instructions.ts";
import { Internals } from "./internals.ts";
import { ALLOCATOR_SLOTS, NAMES, START_MB } from "./layout.ts";

export type EngineModules = { quickJs: WebAssembly.Module; allocator: WebAssembly.Module };

type EngineHost = {
  /** Blocks until there is room for the memory to be so large. */
  claim(totalBytes: number): void;
  /** The engine cannot go on. This must not throw either, as the engine's wrapper would hand the error to the bot. */
  halt(cause: "instructions" | "stack" | "memory"): never;
};

// The package's types describe its CommonJS file, in which the default export lies one level deeper.
const RELEASE_SYNC = releaseSync as unknown as QuickJSSyncVariant;

const PAGES_IN_MB = MB / PAGE_BYTES;
const GROWTH_MB = 4;

/** QuickJS, counted, in a memory that grows up to its limit. It is never disposed of: its thread is ended. */
export class Engine {
  readonly vm: QuickJSContext;
  readonly instructions: Instructions;
  readonly internals: Internals;
  readonly #counted: CountedInstance;
  readonly #ffi: ReturnType<QuickJSWASMModule["getFFI"]>;
  readonly #runtime: JSRuntimePointer;
  /** Where QuickJS writes which context ran the last job. */
  readonly #jobContext: JSContextPointerPointer;

  static async start(modules: EngineModules, host: EngineHost): Promise<Engine> {
    host.claim(START_MB * MB);
    const memory = new WebAssembly.Memory({ initial: START_MB * PAGES_IN_MB, maximum: MEMORY_MB * PAGES_IN_MB });
    let parts: Parts;
    const emscriptenModule = {
      // Emscripten would grow the memory by steps of its own, which miss the limit. So it only gets to look at it.
      wasmMemory: Object.defineProperty({ grow() {} }, "buffer", { get: () => memory.buffer }) as never,
      printErr() {},
      instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
        parts = instantiate(modules, imports.a!, memory, host);
        done(parts.counted.instance);
        return parts.counted.instance.exports;
      },
    };
    return new Engine(await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { emscriptenModule })), parts!);
  }

  private constructor(quickJs: QuickJSWASMModule, { counted, instructions }: Parts) {
    this.vm = quickJs.newContext();
    this.instructions = instructions;
    this.#counted = counted;
    this.#ffi = quickJs.getFFI();
    const { rt, ctx } = this.vm as unknown as Record<"rt" | "ctx", { value: never }>;
    boundTexts((this.vm as unknown as { module: Emscripten }).module);
    this.#runtime = rt.value;
    this.#jobContext = (counted.instance.exports[NAMES.malloc] as (size: number) => never)(4);
    this.internals = new Internals(counted.memory, rt.value, ctx.value);
  }

  /** Call it before the host calls the engine from outside. */
  enter(): void {
    this.#counted.resetStack();
  }

  /** The wrapper's own way to do this fails when the memory grows meanwhile. */
  runJobs(most: number): void {
    this.enter();
    const result = this.#ffi.QTS_ExecutePendingJob(this.#runtime, most, this.#jobContext);
    this.#ffi.QTS_FreeValuePointerRuntime(this.#runtime, result);
  }
}

type Emscripten = { UTF8ToString(at: number, mostBytes?: number): string };

/** The host's heap is no part of the bot's memory, so it reads no more of a text than shows it to be too long. */
function boundTexts(emscripten: Emscripten): void {
  const { UTF8ToString: read } = emscripten;
  emscripten.UTF8ToString = (at) => read(at, 3 * (MESSAGE_LIMIT + 2));
}

type Parts = { counted: CountedInstance; instructions: Instructions };

function instantiate(
  modules: EngineModules,
  emscripten: WebAssembly.ModuleImports,
  memory: WebAssembly.Memory,
  host: EngineHost,
): Parts {
  function resizeHeap(wanted: number): boolean {
    // A size that no memory could have is an error that the bot can catch.
    if (wanted < 0) return false;
    const mb = Math.ceil(wanted / MB / GROWTH_MB) * GROWTH_MB;
    if (mb > MEMORY_MB) return willRetry.value ? false : host.halt("memory");
    host.claim(mb * MB);
    counted.grow(mb * PAGES_IN_MB - memory.buffer.byteLength / PAGE_BYTES);
    return (emscripten[NAMES.resizeHeap] as typeof resizeHeap)(wanted);
  }
  // Emscripten's environment holds this machine's paths and language, whose lengths would move all that is allocated.
  const noEnvironment = { [NAMES.environ]: () => 1, [NAMES.environSizes]: () => 1 };
  const imports = { a: { ...emscripten, ...noEnvironment, [NAMES.memory]: memory, [NAMES.resizeHeap]: resizeHeap } };
  const counted = new CountedInstance(modules.quickJs, imports, {
    spent: () => instructions.check(),
    tooDeep: () => host.halt("stack"),
    mayGrow: () => true,
  });
  const instructions: Instructions = new Instructions(counted, () => host.halt("instructions"));
  instructions.allow(TURN_INSTRUCTIONS);
  const willRetry = wrapAllocator(modules.allocator, counted);
  return { counted, instructions };
}

function wrapAllocator(allocator: WebAssembly.Module, { instance, memory }: CountedInstance): WebAssembly.Global {
  const { functions, collect } = instance.exports as { functions: WebAssembly.Table; collect: () => void };
  const slots = Object.entries(ALLOCATOR_SLOTS);
  const wrapped = Object.fromEntries(slots.map(([name, slot]) => [name, functions.get(slot)]));
  const { exports } = new WebAssembly.Instance(allocator, {
    quickjs: { ...wrapped, collect, memory, heapBytes: HEAP_BYTES },
  });
  for (const [name, slot] of slots) functions.set(slot, exports[name]);
  return exports.willRetry as WebAssembly.Global;
}
