import type { QuickJSContext, QuickJSHandle, VmCallResult } from "quickjs-emscripten-core";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { MESSAGE_LIMIT } from "../../../shared/protocol/bot.ts";
import type { Stop, ThreadReply, ThreadRequest } from "../messages.ts";
import { Profile } from "../profile.ts";
import type { Engine } from "./engine/engine.ts";
import { ErrorReader } from "./errors.ts";
import { HOST_COSTS, STACK_BYTES } from "./limits.ts";
import { Locator, type Place } from "./locator.ts";
import type { Meter } from "./meter.ts";
import { bundle, Modules } from "./modules.ts";
import { offerFiles } from "./own-files.ts";
import { offerRules } from "./rules.ts";
import { HIDDEN, type Scripts } from "./script.ts";
import { Steps } from "./steps.ts";
import { BOT_MODULE } from "./trace.ts";

/** Sealed, or a setter of the bot's would run outside any turn. */
const HIDDEN_SOURCE = `const ${HIDDEN} = Object.seal({ thrownAt: 0, node: 0, readJson: 0 }); ${HIDDEN}`;

/** For sorting a turn's notes by piece, which takes a few dozen steps for each. */
const SORTING_STEPS = 1_000_000;

class Stopped extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(stop.cause);
    this.stop = stop;
  }
}

/** One bot in its own QuickJS. */
export class LoadedBot {
  readonly #engine: Engine;
  readonly #vm: QuickJSContext;
  readonly #meter: Meter;
  readonly #print: (text: string) => boolean;
  readonly #guest: QuickJSHandle;
  readonly #modules: Modules;
  readonly #locator: Locator;
  readonly #steps: Steps;
  readonly #errors: ErrorReader;
  /** Where `act` is written, which is blamed for what has no place of its own. */
  #act: Place = {};

  constructor(engine: Engine, code: BotCode, scripts: Scripts, meter: Meter, print: (text: string) => boolean) {
    const { vm } = engine;
    this.#engine = engine;
    this.#vm = vm;
    this.#meter = meter;
    this.#print = print;
    this.#guest = vm.unwrapResult(vm.evalCode(`(() => { ${bundle("guest")}; return guest; })()`, "guest"));
    this.#modules = new Modules(code, scripts);
    this.#locator = new Locator(engine, this.#modules);
    this.#steps = new Steps(engine, meter, vm.getProp(this.#guest, "meter"), this.#locator);
    const hidden = this.#steps.uncounted(() => vm.unwrapResult(vm.evalCode(HIDDEN_SOURCE)));
    this.#errors = new ErrorReader(vm, this.#guest, hidden, this.#modules);
    // Stored bots are of one file, and may tell the sandbox from Node by what it lacks.
    if (code.files.size > 1) this.#modules.node = this.#steps.uncounted(() => offerFiles(engine, code, hidden));
    vm.runtime.setMaxStackSize(STACK_BYTES);
    vm.runtime.setModuleLoader(
      (name) => this.#paidFor(this.#modules.load(name)),
      (importer, specifier) => this.#modules.resolve(importer, this.#paidFor(specifier)),
    );
  }

  /** Where the bot is at this moment. */
  get place(): Place {
    this.#locator.look();
    return this.#locator.place ?? this.#act;
  }

  load(startJson: string, rulesScript: string, allowed: number): ThreadReply {
    const vm = this.#vm;
    return this.#run(allowed, () => {
      const log = vm.newFunction("log", (text) => (this.#print(this.#paidFor(this.#read(text))) ? vm.true : vm.false));
      this.#call("prepare", vm.newString(startJson), log);
      const module = this.#settle(vm.evalCode(this.#modules.load(BOT_MODULE), BOT_MODULE, { type: "module" }));
      if (!vm.eq(this.#call("seat", module.dup(), offerRules(vm, this.#steps, rulesScript)), vm.true)) {
        const message = 'the file must "export default { act(view, context) { … } }"';
        throw new Stopped({ cause: "other", message, file: this.#modules.fileOf(BOT_MODULE), isFatal: true });
      }
      this.#act = this.#steps.uncounted(() => this.#errors.placeOf(vm.getProp(vm.getProp(module, "default"), "act")));
      return {};
    });
  }

  play({ id, turn, allowed, isProfiled }: Extract<ThreadRequest, { type: "play" }>): ThreadReply {
    this.#steps.profile = isProfiled ? new Profile() : undefined;
    return { ...this.#play(id, turn, allowed), costs: this.#steps.profile?.costs };
  }

  #play(id: number, turnJson: string, allowed: number): ThreadReply {
    const reply = this.#run(allowed, () => {
      const answer = this.#call("play", this.#vm.newString(turnJson)).consume((text) => this.#read(text));
      if (answer.length > MESSAGE_LIMIT) throw new Stopped({ cause: "size", ...this.#act, isFatal: false });
      return { answer };
    });
    if (reply.answer?.includes('"debug":'))
      reply.debug = this.#steps.uncounted(() => this.#debugByPiece(), SORTING_STEPS);
    if (reply.stop?.isFatal) return reply;
    const failure = this.#steps.uncounted(() => this.#errors.takeFailure());
    if (!failure) return reply;
    const error = { ...this.#act, ...failure };
    if (!reply.stop) return { ...reply, error };
    if (reply.stop.cause !== "other" || failure.message !== "Uncaught null") return reply;
    // The guest passes a thrown null on, where it prints any other value.
    this.#print("null\n");
    return { used: reply.used, answer: JSON.stringify({ id, action: null }), error };
  }

  /** If this fails, as it does for tens of thousands of notes, the answer's own `debug` still has them all. */
  #debugByPiece(): string {
    const result = this.#vm.callMethod(this.#guest, "debugByPiece");
    const text = result.error ? "" : this.#read(result.value);
    result.dispose();
    return text.length > MESSAGE_LIMIT ? "" : text;
  }

  #run(allowed: number, work: () => Pick<ThreadReply, "answer">): ThreadReply {
    this.#engine.enter();
    this.#locator.place = undefined;
    this.#errors.forget();
    this.#steps.open(allowed);
    try {
      return { ...work(), used: this.#meter.used };
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      this.#steps.dropJobs();
      return { stop: error.stop, used: this.#meter.used };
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
    do this.#engine.runJobs(100);
    while (this.#vm.runtime.hasPendingJob() && !this.#steps.isOverrun);
    const state = this.#vm.getPromiseState(result.value);
    if (state.type !== "fulfilled" || !state.notAPromise) result.value.dispose();
    if (state.type === "rejected") this.#fail(state.error);
    if (state.type === "fulfilled" && !this.#steps.isOverrun) return state.value;
    if (state.type === "fulfilled") state.value.dispose();
    if (this.#steps.isOverrun) throw this.#overrun();
    const message = "it awaited a promise that never settles";
    throw new Stopped({ cause: "other", message, ...this.#act, isFatal: false });
  }

  #fail(thrown: QuickJSHandle): never {
    const problem = !this.#steps.isOverrun && this.#steps.uncounted(() => this.#errors.problemOf(thrown));
    thrown.dispose();
    throw problem ? new Stopped({ cause: "other", ...this.#act, ...problem, isFatal: false }) : this.#overrun();
  }

  #overrun(): Stopped {
    return new Stopped({ cause: "budget", ...this.place, isFatal: false });
  }

  #read(text: QuickJSHandle): string {
    return this.#vm.typeof(text) === "string" ? this.#vm.getString(text) : "";
  }

  /** For text that the bot has the host carry. */
  #paidFor(text: string): string {
    this.#engine.instructions.charge(HOST_COSTS.call + text.length * HOST_COSTS.character);
    return text;
  }
}
