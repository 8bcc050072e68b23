import { readFileSync } from "node:fs";
import releaseSync from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type VmCallResult,
} from "quickjs-emscripten-core";
import { MESSAGE_LIMIT } from "../../../shared/protocol/bot.ts";
import { LOG_LIMIT } from "../limits.ts";
import type { Stop, ThreadReply } from "../messages.ts";
import { MEMORY_MB, STACK_BYTES } from "./limits.ts";
import type { Meter } from "./meter.ts";
import { BOT_FILE, framesOf } from "./trace.ts";

const PAGES_IN_MB = 16;

// The package's types describe its CommonJS file, in which the default export lies one level deeper.
const RELEASE_SYNC = releaseSync as unknown as QuickJSSyncVariant;

const bundle = (name: string) => readFileSync(new URL(`../bundles/${name}.js`, import.meta.url), "utf8");

class Stopped extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(stop.cause);
    this.stop = stop;
  }
}

/** One bot in its own QuickJS. It is never disposed of: its thread is ended. */
export class Machine {
  readonly #meter: Meter;
  readonly #vm: QuickJSContext;
  readonly #guest: QuickJSHandle;
  readonly #guestMeter: QuickJSHandle;
  readonly #print: (text: string) => boolean;
  #isOutOfMemory = false;

  static async start(wasmModule: WebAssembly.Module, meter: Meter, print: (text: string) => boolean): Promise<Machine> {
    // QuickJS's own limit does not hold in this build. Pages that are never touched cost nothing.
    const pages = MEMORY_MB * PAGES_IN_MB;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmModule, wasmMemory }));
    return new Machine(quickJs.newContext(), wasmMemory, meter, print);
  }

  private constructor(vm: QuickJSContext, memory: WebAssembly.Memory, meter: Meter, print: (text: string) => boolean) {
    this.#vm = vm;
    this.#meter = meter;
    this.#print = print;
    this.#guest = vm.unwrapResult(vm.evalCode(`(() => { ${bundle("guest")}; return guest; })()`, "guest"));
    this.#guestMeter = vm.getProp(this.#guest, "meter");
    memory.grow = () => {
      this.#isOutOfMemory = true;
      throw new RangeError("The memory is at its limit.");
    };
    vm.runtime.setMaxStackSize(STACK_BYTES);
    vm.runtime.setModuleLoader(
      (name) => (name === "ringside" ? bundle("sdk") : { error: new ReferenceError(`cannot import "${name}"`) }),
      (_, name) => name,
    );
    vm.runtime.setInterruptHandler(() => {
      this.#meter.beginBlock();
      this.#showMeter();
      return this.#mustStop();
    });
  }

  load(code: string, startJson: string, allowed: number): ThreadReply {
    return this.#run(allowed, () => {
      const log = this.#vm.newFunction("log", (text) =>
        this.#print(this.#read(text)) ? this.#vm.true : this.#vm.false,
      );
      this.#call("prepare", this.#vm.newString(startJson), log);
      const module = this.#settle(this.#vm.evalCode(code, BOT_FILE, { type: "module" }));
      if (this.#vm.eq(this.#call("seat", module), this.#vm.true)) return "";
      const message = 'the file must "export default { act(view, context) { … } }"';
      throw new Stopped({ cause: "other", message, isFatal: true });
    });
  }

  play(turnJson: string, allowed: number): ThreadReply {
    return this.#run(allowed, () => {
      const answer = this.#call("play", this.#vm.newString(turnJson)).consume((text) => this.#read(text));
      if (answer.length > MESSAGE_LIMIT) throw new Stopped({ cause: "size", isFatal: false });
      return answer;
    });
  }

  #run(allowed: number, work: () => string): ThreadReply {
    this.#meter.open(allowed);
    try {
      this.#showMeter();
      return { answer: work(), used: this.#meter.used };
    } catch (error) {
      const crash = { cause: "other", message: "it brought down its JavaScript engine", isFatal: true } as const;
      const stop = error instanceof Stopped ? error.stop : crash;
      return { stop: this.#isOutOfMemory ? { ...stop, cause: "memory", isFatal: true } : stop, used: this.#meter.used };
    }
  }

  /** Takes over the arguments' handles. */
  #call(name: string, ...args: QuickJSHandle[]): QuickJSHandle {
    const result = this.#vm.callMethod(this.#guest, name, args);
    for (const handle of args) handle.dispose();
    return this.#settle(result);
  }

  /** Runs whatever the call left waiting, and gives its value. With no timers, nothing can settle later than that. */
  #settle(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (result.error) this.#fail(result.error);
    const { runtime } = this.#vm;
    do runtime.executePendingJobs(100).dispose();
    while (runtime.hasPendingJob() && !this.#mustStop());
    const state = this.#vm.getPromiseState(result.value);
    if (state.type !== "fulfilled" || !state.notAPromise) result.value.dispose();
    if (state.type === "rejected") this.#fail(state.error);
    if (state.type === "fulfilled" && !this.#mustStop()) return state.value;
    if (state.type === "fulfilled") state.value.dispose();
    const message = "it awaited a promise that never settles";
    throw new Stopped({ cause: this.#mustStop() ? "budget" : "other", message, isFatal: false });
  }

  #fail(thrown: QuickJSHandle): never {
    const cause = this.#mustStop() ? "budget" : "other";
    const field = (key: string) =>
      this.#vm.getProp(thrown, key).consume((text) => this.#read(text).slice(0, LOG_LIMIT));
    const error =
      this.#vm.typeof(thrown) === "object"
        ? { name: field("name") || "Error", message: field("message"), stack: field("stack") }
        : { name: "Error", message: this.#vm.getString(thrown).slice(0, LOG_LIMIT) };
    thrown.dispose();
    const message = `${error.name}: ${error.message}`;
    throw new Stopped({ cause, message, line: framesOf(error.stack)[0]?.line, isFatal: false });
  }

  #read(text: QuickJSHandle): string {
    return this.#vm.typeof(text) === "string" ? this.#vm.getString(text) : "";
  }

  #showMeter(): void {
    for (const key of this.#isOutOfMemory ? [] : (["nowMs", "stepsLeft"] as const)) {
      this.#vm.newNumber(this.#meter[key]).consume((value) => this.#vm.setProp(this.#guestMeter, key, value));
    }
  }

  #mustStop(): boolean {
    return this.#meter.stepsLeft < 0 || this.#isOutOfMemory;
  }
}
