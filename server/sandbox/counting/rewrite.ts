import { InputError, messageOf } from "../../../shared/errors.ts";
import { nameOf, Reader, unsigned, Writer } from "./binary.ts";
import { type Additions, FunctionCounter } from "./count-function.ts";
import { EXPORTS, HOOK_TYPES, HOOKS } from "./exports.ts";
import { refuse, TYPE } from "./features.ts";
import { OP } from "./instructions.ts";
import { type Indexes, indexesOf, KIND, ModuleParts, readTable } from "./module.ts";

/** Tables lie outside a module's memory, so they have limits of their own. */
const TABLES = { most: 8, entries: 100_000, growth: 1000 };

/** A place in the code, as an offset in the code section. */
export type Place = { at: number };

/**
 * Gives a module that computes the same, but counts its instructions and its stack, asks before its memory grows, and
 * has only one NaN. A `CountedInstance` runs it. `places`, in rising order, become offsets in the whole new module.
 * Throws an `InputError`, whose message is a clause, for a module that is invalid or could not be counted.
 */
export function rewrite(bytes: Uint8Array, places: readonly Place[] = []): Uint8Array {
  // In an invalid module, an index just past its own globals would reach the counter.
  validate(bytes);
  const module = new ModuleParts(bytes);
  const indexes = indexesOf(module);
  limitTables(module);
  countCode(module, indexes, addHooks(module, indexes), places);
  const rewritten = module.toBytes();
  const codeAt = new ModuleParts(rewritten).offsetOf("code", rewritten);
  for (const place of places) place.at += codeAt;
  return rewritten;
}

export function validate(bytes: Uint8Array): void {
  if (bytes[0] === 0 && bytes[6] === 1) refuse("the component model of WASI preview 2");
  try {
    // Only compiling it tells what is wrong.
    if (!WebAssembly.validate(bytes)) new WebAssembly.Module(bytes);
  } catch (error) {
    const cause = messageOf(error).replace(/^WebAssembly.Module\(\): /, "");
    throw new InputError(`it is no WebAssembly module that the sandbox can read (${cause})`);
  }
}

function limitTables(module: ModuleParts): void {
  const tables = module.read("table", readTable);
  if (tables.length > TABLES.most) refuse(`more than ${TABLES.most} tables`);
  if (tables.reduce((sum, { initial }) => sum + initial, 0) > TABLES.entries) {
    refuse(`more than ${TABLES.entries.toLocaleString("en")} entries in its tables`);
  }
  const limited = tables.map(({ type, initial, most }) =>
    table(type, initial, Math.min(most, initial + TABLES.growth)),
  );
  module.replace("table", limited);
}

const table = (type: number, initial: number, most: number) => [type, 1, ...unsigned(initial), ...unsigned(most)];

/** The hooks are called through a table of their own, as an import would move the index of every function. */
function addHooks(module: ModuleParts, { types, tables, globals, memories }: Indexes): Additions {
  const [hooks, count, stack] = [unsigned(tables.length), unsigned(globals), unsigned(globals + 1)];
  const start = module.sections.get("start");
  module.append("type", HOOK_TYPES);
  module.append("table", [table(TYPE.funcref, HOOK_TYPES.length, HOOK_TYPES.length)]);
  module.append("global", [
    [TYPE.i64, 1, OP.i64Const, 0, OP.end],
    [TYPE.i32, 1, OP.i32Const, 0, OP.end],
  ]);
  module.append("export", [
    [...nameOf(EXPORTS.hooks), KIND.table, ...hooks],
    [...nameOf(EXPORTS.count), KIND.global, ...count],
    [...nameOf(EXPORTS.stack), KIND.global, ...stack],
    ...memories.map(() => [...nameOf(EXPORTS.memory), KIND.memory, 0]),
    // It would run before the hooks are there.
    ...(start ? [[...nameOf(EXPORTS.start), KIND.function, ...start]] : []),
  ]);
  module.sections.delete("start");
  const call = (hook: number) => [OP.i32Const, hook, OP.callIndirect, ...unsigned(types.length + hook), ...hooks];
  return { count, stack, callCheck: call(HOOKS.check), callGrow: call(HOOKS.grow) };
}

function countCode(module: ModuleParts, indexes: Indexes, added: Additions, places: readonly Place[]): void {
  const reader = new Reader(module.sections.get("code") ?? Uint8Array.of(0));
  const defined = reader.unsigned();
  const out = new Writer().add(unsigned(defined));
  let moved = 0;
  for (const signature of indexes.functions.slice(indexes.functions.length - defined)) {
    const body = reader.sized();
    const [bodyAt, firstPlace] = [reader.at - body.length, moved];
    // The check at the function's entry belongs to the first place in it.
    const [head, code] = new FunctionCounter(body, signature, indexes, added).rewrite((from, to) => {
      while (moved < places.length && places[moved]!.at <= bodyAt + from) places[moved++]!.at = to || -Infinity;
    });
    const headAt = out.add(unsigned(head.length + code.length)).length;
    for (const place of places.slice(firstPlace, moved)) place.at = headAt + Math.max(0, head.length + place.at);
    out.add(head).add(code);
  }
  for (const place of places.slice(moved)) place.at = out.length;
  module.sections.set("code", out.bytes);
}
