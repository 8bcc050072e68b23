import type { BotCode } from "../../../shared/code/bot-code.ts";
import { compile } from "../compiler.ts";
import type { Runtime } from "../runtime.ts";
import { WASI_TERMS } from "../wasi/limits.ts";
import type { CompiledWasm } from "./compile.ts";

export type WasmProgram = CompiledWasm & { code: BotCode };

/** How many times its own size a module takes once it is rewritten and compiled. */
const COMPILED_SIZE = 10;

export const wasmRuntime: Runtime = {
  ...WASI_TERMS,
  fixedBytes: (code) => WASI_TERMS.fixedBytes(code) + COMPILED_SIZE * code.files.get(code.entry)!.length,
  thread: "wasm/thread",
  prepare: async (code, limitMs): Promise<WasmProgram> => ({ ...(await compile("wasm", code, limitMs)), code }),
};
