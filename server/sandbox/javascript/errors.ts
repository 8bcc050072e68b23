import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import { asActionProblem, type Problem } from "../../../shared/code/problem.ts";
import { LOG_LIMIT } from "../limits.ts";
import type { Place } from "./locator.ts";
import { ES_MODULES, type Modules } from "./modules.ts";
import { BOT_MODULE, framesOf } from "./trace.ts";

/** In characters. The bot's own frames may lie under thousands of the SDK's. */
const STACK_LIMIT = 500_000;

const COMMON_JS = /^'(module|exports|require|__dirname|__filename)' is not defined$/;

/** Turns what a bot threw into a `Problem`. It may run the bot's getters, so its steps must not be counted. */
export class ErrorReader {
  readonly #vm: QuickJSContext;
  readonly #guest: QuickJSHandle;
  readonly #hidden: QuickJSHandle;
  readonly #modules: Modules;

  constructor(vm: QuickJSContext, guest: QuickJSHandle, hidden: QuickJSHandle, modules: Modules) {
    this.#vm = vm;
    this.#guest = guest;
    this.#hidden = hidden;
    this.#modules = modules;
  }

  /** Call it before each request. */
  forget(): void {
    this.#vm.setProp(this.#hidden, "thrownAt", this.#vm.undefined);
  }

  /** What the guest noted of this turn, if it failed. */
  takeFailure(): Problem | undefined {
    const vm = this.#vm;
    return vm.getProp(this.#guest, "failure").consume((failure) => {
      const kind = this.#field(failure, "kind");
      if (!kind) return undefined;
      const problem = vm.getProp(failure, "value").consume((value) => this.problemOf(value));
      for (const key of ["kind", "value"]) vm.setProp(failure, key, vm.undefined);
      return kind === "thrown" ? problem : asActionProblem(problem);
    });
  }

  problemOf(thrown: QuickJSHandle): Problem {
    const [name, message = "", stack] = ["name", "message", "stack"].map((key) => this.#field(thrown, key));
    if (name === undefined) return { message: `Uncaught ${this.#show(thrown)}`, ...this.#lastThrow() };
    const text = COMMON_JS.test(message) ? `${message}; ${ES_MODULES}` : [name, message].filter(Boolean).join(": ");
    const place = stack ? this.#placeIn(stack, thrown) : this.#lastThrow();
    const explained = this.#modules.explain(message);
    return explained?.line ? explained : { message: explained?.message ?? text, ...place };
  }

  /** Where a function is written. */
  placeOf(fn: QuickJSHandle): Place {
    const file = this.#modules.fileOf(this.#field(fn, "fileName") ?? "");
    return file ? { file, line: this.#vm.getProp(fn, "lineNumber").consume(this.#vm.getNumber) } : {};
  }

  #placeIn(stack: string, error: QuickJSHandle): Place {
    const lines = stack.split("\n").filter((line) => line.length < 1000 && line.includes(BOT_MODULE));
    const frames = framesOf(lines.join("\n"));
    // An error of the bot's own class is made in that class's constructor, and in those that it extends.
    const kind = this.#vm.getProp(error, "constructor").consume((maker) => this.#field(maker, "name"));
    const frame = frames[frames.findIndex(({ name }) => name && name === kind) + 1] ?? frames[0];
    if (!frame) return {};
    const lineInJson = frame.path.endsWith(".json") && Number(/<input>:(\d+)/.exec(stack)?.[1]);
    return { file: frame.path || this.#modules.fileOf(BOT_MODULE), line: lineInJson || frame.line };
  }

  #lastThrow(): Place {
    const [, line, file] = /^(\d+) (.+)/.exec(this.#field(this.#hidden, "thrownAt") ?? "") ?? [];
    return file ? { file, line: Number(line) } : {};
  }

  #show(value: QuickJSHandle): string {
    const vm = this.#vm;
    if (vm.typeof(value) === "string") return `'${this.#text(value)}'`;
    const shown = vm.callMethod(this.#guest, "show", [value]);
    const text = shown.error ? undefined : this.#text(shown.value);
    shown.dispose();
    return text ?? "a value that cannot be shown";
  }

  #field(object: QuickJSHandle, key: string): string | undefined {
    if (!/object|function/.test(this.#vm.typeof(object))) return undefined;
    return this.#vm
      .getProp(object, key)
      .consume((value) => this.#text(value, key === "stack" ? STACK_LIMIT : LOG_LIMIT));
  }

  #text(value: QuickJSHandle, most = LOG_LIMIT): string | undefined {
    return this.#vm.typeof(value) === "string" ? this.#vm.getString(value).slice(0, most) : undefined;
  }
}
