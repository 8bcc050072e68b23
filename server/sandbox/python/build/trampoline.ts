import { Reader, unsigned, Writer } from "../../counting/binary.ts";
import { EMPTY, OP, readInstruction } from "../../counting/instructions.ts";
import { indexesOf, KIND, type ModuleParts, type Signature } from "../../counting/module.ts";

const IMPORT = "_PyEM_TrampolineCall_JS";
const ARITIES = [0, 1, 2, 3];

/**
 * CPython calls its C functions with three arguments, however many they take, and leaves that to JavaScript.
 * This gives the one function that does so a body that looks up the number and makes the call itself, far sooner.
 */
export function replaceTrampoline(module: ModuleParts): void {
  const indexes = indexesOf(module);
  const arityOf = ({ params, results }: Signature) =>
    results.length === 1 && [...params, ...results].every((type) => type === 0x7f) ? params.length : -1;
  const table = [-1, ...tableOf(module).map((index) => arityOf(indexes.functions[index]!))];

  const body = new Writer().add([0, ...ARITIES.flatMap(() => [OP.block, EMPTY]), OP.localGet, 0]);
  body.add([OP.brTable, ...unsigned(table.length), ...table.map((arity) => (ARITIES.includes(arity) ? arity : 3)), 3]);
  for (const arity of ARITIES) {
    const type = unsigned(indexes.types.findIndex((signature) => arityOf(signature) === arity));
    const args = ARITIES.slice(1, arity + 1).flatMap((local) => [OP.localGet, local]);
    body.add([OP.end, ...args, OP.localGet, 0, OP.callIndirect, ...type, 0, OP.return]);
  }
  body.add([OP.end]);

  const imported = functionImports(module).indexOf(IMPORT);
  const callsImport = (code: Uint8Array) => {
    const reader = new Reader(code);
    reader.list(() => [reader.unsigned(), reader.byte()]);
    while (!reader.isDone) {
      const { op, index } = readInstruction(reader, indexes);
      if (op === OP.call && index === imported) return true;
    }
    return false;
  };
  const bodies = module.read("code", (reader) => reader.sized());
  const replaced = bodies.map((code) => new Writer().sized(callsImport(code) ? body.bytes : code).bytes);
  module.replace("code", replaced);
}

/** The functions in the table, which has one segment that starts at 1. */
function tableOf(module: ModuleParts): number[] {
  return module.read("element", (reader) => {
    reader.take(4);
    return reader.list(() => reader.unsigned());
  })[0]!;
}

/** It imports only functions and globals. */
function functionImports(module: ModuleParts): string[] {
  const names = module.read("import", (reader) => {
    const [, name, kind] = [reader.sized(), reader.name(), reader.byte(), reader.unsigned()];
    if (kind === KIND.global) reader.byte();
    return kind === KIND.function ? [name] : [];
  });
  return names.flat();
}
