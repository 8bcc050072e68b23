import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import type { Runtime } from "../runtime.ts";
import { readRuntimeFile } from "../runtime-file.ts";
import { WASI_TERMS } from "../wasi/limits.ts";

/** The custom sections of the module that `build/snapshot.ts` makes. */
export const SECTION = { library: "library", memoryBytes: "memoryBytes" };

type Python = { module: WebAssembly.Module; library: Uint8Array; memoryBytes: number };

export type PythonProgram = Python & { code: BotCode };

/** Compiled once, and shared by all threads. */
let python: Promise<Python> | undefined;

async function loadPython(): Promise<Python> {
  const module = await WebAssembly.compile(await promisify(gunzip)(await readRuntimeFile("python")));
  const section = (name: string) => Buffer.from(WebAssembly.Module.customSections(module, name)[0]!);
  const zip = section(SECTION.library);
  const library = new Uint8Array(new SharedArrayBuffer(zip.length));
  library.set(zip);
  return { module, library, memoryBytes: Number(section(SECTION.memoryBytes).toString()) };
}

export const pythonRuntime: Runtime = {
  ...WASI_TERMS,
  thread: "python/thread",
  async prepare(code): Promise<PythonProgram> {
    python ??= loadPython();
    python.catch(() => {
      python = undefined;
    });
    return { ...(await python), code };
  },
};
