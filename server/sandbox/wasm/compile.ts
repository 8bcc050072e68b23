import type { BotCode } from "../../../shared/code/bot-code.ts";
import { CodeError } from "../../../shared/code/problem.ts";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { PAGE_BYTES } from "../counting/counted-instance.ts";
import { refuse, TYPE } from "../counting/features.ts";
import { indexesOf, ModuleParts, type Signature } from "../counting/module.ts";
import { rewrite, validate } from "../counting/rewrite.ts";
import { MB } from "../limits.ts";
import { MEMORY_MB } from "../wasi/limits.ts";
import { WASI } from "../wasi/preview1.ts";
import { type Lines, packLines, readAuthorsRows } from "./lines.ts";

/** As `path_open` has. */
const MOST_PARAMS = 9;

/** `memoryBytes` is what it starts with, and `mostBytes` the most that it declares. */
export type CompiledWasm = { module: WebAssembly.Module; memoryBytes: number; mostBytes: number; lines: Lines };

/** Throws a `CodeError` for what is no WASI command, or could not be counted. */
export function compile(code: BotCode): CompiledWasm {
  try {
    return compileCommand(code);
  } catch (error) {
    // Counting makes a function larger, which can take it past the engine's own limits.
    if (!(error instanceof InputError || error instanceof WebAssembly.CompileError)) throw error;
    throw new CodeError(code, [{ message: messageOf(error), file: code.entry }]);
  }
}

const isWasiLike = ({ params, results }: Signature) =>
  params.length <= MOST_PARAMS &&
  params.every((type) => type === TYPE.i32 || type === TYPE.i64) &&
  results.length <= 1 &&
  results.every((type) => type === TYPE.i32);

function compileCommand({ files, entry }: BotCode): CompiledWasm {
  const bytes = files.get(entry)!;
  validate(bytes);
  const parts = new ModuleParts(bytes);
  const rows = readAuthorsRows(parts.custom);
  const module = new WebAssembly.Module(rewrite(bytes, rows));
  const foreign = WebAssembly.Module.imports(module).find((one) => one.module !== WASI || one.kind !== "function");
  if (foreign) {
    const name = quote(`${foreign.module}.${foreign.name}`);
    throw new InputError(`the module imports ${name}, and the sandbox has only WASI preview 1. Build it for wasip1`);
  }
  const { functions, memories } = indexesOf(parts);
  // The engine would throw before the call is charged for, and the module could catch that.
  if (!functions.slice(0, parts.count("import")).every(isWasiLike))
    refuse("a call of WASI with other types than its own");
  const [memory] = memories;
  if (
    !memory ||
    !WebAssembly.Module.exports(module).some(({ name, kind }) => name === "_start" && kind === "function")
  ) {
    throw new InputError(
      "the module is no WASI command, as it lacks a memory or `_start`. Build a program with a main",
    );
  }
  const memoryBytes = memory.initial * PAGE_BYTES;
  if (memoryBytes > MEMORY_MB * MB) {
    throw new InputError(
      `the module starts with ${Math.ceil(memoryBytes / MB)} MB of memory, over the limit of ${MEMORY_MB} MB`,
    );
  }
  return { module, memoryBytes, mostBytes: memory.most * PAGE_BYTES, lines: packLines(rows, [...files.keys()]) };
}
