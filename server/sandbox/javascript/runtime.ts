import { readFile } from "node:fs/promises";
import { type BotCode, sizeOf } from "../../../shared/code/bot-code.ts";
import { languageOf } from "../../../shared/code/languages.ts";
import { packagePath } from "../../paths.ts";
import { compile } from "../compiler.ts";
import type { Runtime } from "../runtime.ts";
import type { EngineModules } from "./engine/engine.ts";
import { BLOCK_STEPS, MEMORY_MB } from "./limits.ts";
import type { Scripts } from "./script.ts";

export type JavaScriptProgram = { modules: EngineModules; code: BotCode; scripts: Scripts };

/** Compiled once, and shared by all threads. */
let modules: Promise<[WebAssembly.Module, WebAssembly.Module]> | undefined;

const compileModule = async (name: string) =>
  WebAssembly.compile(await readFile(packagePath(`dist/server/sandbox/bundles/${name}.wasm`)));

export const javaScriptRuntime: Runtime = {
  unit: "steps",
  perMs: BLOCK_STEPS,
  memoryMb: MEMORY_MB,
  /** Its files, a copy of one while it is read as text, and its compiled sources at two bytes a character. */
  fixedBytes(code) {
    const sources = new Map([...code.files].filter(([path]) => languageOf(path) === "typescript"));
    return 3 * sizeOf(code) + 4 * sizeOf({ files: sources });
  },
  thread: "javascript/thread",
  async prepare(code, limitMs): Promise<JavaScriptProgram> {
    const scripts = await compile("javascript", code, limitMs);
    modules ??= Promise.all([compileModule("quickjs"), compileModule("allocator")]);
    const [quickJs, allocator] = await modules;
    return { modules: { quickJs, allocator }, code, scripts };
  },
};
