import { Files } from "../wasi/files.ts";
import { INSTRUCTIONS_PER_MS } from "../wasi/limits.ts";
import { Machine } from "../wasi/machine.ts";
import { WASI, wasiOf } from "../wasi/preview1.ts";
import type { World } from "../wasi/world.ts";
import { emscriptenOf } from "./emscripten.ts";

export const BOT_FOLDER = "/bot";
const LIBRARY = "/lib/python.zip";

const ENVIRONMENT = {
  PYTHONHOME: "/",
  PYTHONPATH: LIBRARY,
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  PYTHONUNBUFFERED: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  RINGSIDE_INSTRUCTIONS_PER_MS: String(INSTRUCTIONS_PER_MS),
};

/** The modes of `PyRun_String`. */
const MODE = { statements: 257, expression: 258 };

/** CPython, through its C API. It sees the standard library as a zip, and the bot's files. */
export class Interpreter {
  readonly machine: Machine;

  constructor(module: WebAssembly.Module, library: Uint8Array, own: ReadonlyMap<string, Uint8Array>, world: World) {
    const mounted = [...own].map(([path, bytes]) => [`${BOT_FOLDER}/${path}`, bytes] as const);
    const setting = { args: [], environment: ENVIRONMENT, files: new Files([[LIBRARY, library], ...mounted]) };
    this.machine = new Machine(module, setting, world, (machine) => {
      const hosts: Record<string, (name: string) => WebAssembly.ImportValue> = {
        [WASI]: wasiOf(machine),
        env: emscriptenOf(machine, BOT_FOLDER),
      };
      // The rest are the addresses of functions for WebGL.
      return (from, name) => hosts[from]?.(name) ?? new WebAssembly.Global({ value: "i32", mutable: true }, 0);
    });
  }

  /** For a module that is no snapshot. */
  initialise(): void {
    this.machine.call("emscripten_stack_init");
    this.machine.call("__wasm_call_ctors");
    this.machine.call("Py_InitializeEx", 0);
  }

  /** Runs Python that leaves `bytes` in `result`, and gives them. What it raises is printed, and ends the program. */
  run(statements: string): Uint8Array {
    const { machine } = this;
    const names = machine.call("PyDict_New");
    this.#runString(statements, MODE.statements, names);
    const result = this.#runString("result", MODE.expression, names);
    const [at, length] = [machine.call("PyBytes_AsString", result), machine.call("PyBytes_Size", result)];
    return machine.bytes(at >>> 0, length >>> 0);
  }

  #runString(source: string, mode: number, names: number): number {
    const { machine } = this;
    machine.counted.resetStack();
    const at = machine.call("malloc", Buffer.byteLength(source) + 1);
    machine.setText(at, source);
    const result = machine.call("PyRun_String", at, mode, names, names);
    if (result !== 0) return result;
    machine.call("PyErr_Print");
    return machine.stop("Python failed");
  }
}
