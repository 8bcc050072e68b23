import { readFile } from "node:fs/promises";
import { sizeOf } from "../../../shared/code/bot-code.ts";
import { packagePath } from "../../paths.ts";
import { compile } from "../compiler.ts";
import type { Runtime } from "../runtime.ts";
import { BLOCK_STEPS, MEMORY_MB } from "./limits.ts";

export type JavaScriptProgram = { quickJs: WebAssembly.Module; script: string };

/** Compiled once, and shared by all threads. */
let quickJs: Promise<WebAssembly.Module> | undefined;

export const javaScriptRuntime: Runtime = {
  unit: "steps",
  perMs: BLOCK_STEPS,
  memoryMb: MEMORY_MB,
  fixedBytes: sizeOf,
  thread: "javascript/thread",
  async prepare(code): Promise<JavaScriptProgram> {
    quickJs ??= readFile(packagePath("dist/server/sandbox/bundles/quickjs.wasm")).then(WebAssembly.compile);
    return { script: await compile("javascript", code), quickJs: await quickJs };
  },
};
