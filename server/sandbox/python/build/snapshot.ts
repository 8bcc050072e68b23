// Makes the sandbox's Python from the `pyodide` package, when Ringside is built.
import { nameOf, positive, unsigned, Writer } from "../../counting/binary.ts";
import { PAGE_BYTES } from "../../counting/counted-instance.ts";
import { OP } from "../../counting/instructions.ts";
import { ModuleParts } from "../../counting/module.ts";
import { rewrite } from "../../counting/rewrite.ts";
import type { World } from "../../wasi/world.ts";
import { Interpreter } from "../interpreter.ts";
import { SECTION } from "../runtime.ts";
import { replaceTrampoline } from "./trampoline.ts";

type Sources = ReadonlyMap<string, Uint8Array>;

/** Of its 8,000 exports, each of which would take time and memory in every seat. */
const EXPORTS_KEPT = [
  ...["emscripten_stack_init", "__wasm_call_ctors", "Py_InitializeEx", "sbrk", "malloc", "PyErr_Print"],
  ...["PyDict_New", "PyRun_String", "PyBytes_AsString", "PyBytes_Size", "PyErr_SetInterruptEx"],
  ...["PyCode_Type", "PyGILState_GetThisThreadState", "PyUnstable_InterpreterFrame_GetLine"],
  ...["emscripten_stack_get_current", "emscripten_stack_get_end", "_emscripten_stack_restore"],
];

/** Memory that is never written costs nothing, so blocks of zeros are left out. */
const BLOCK_BYTES = 4096;

export function countedPython(wasm: Uint8Array): Uint8Array {
  const module = new ModuleParts(wasm);
  const exports = module.read("export", (reader) => ({
    name: reader.name(),
    kind: reader.byte(),
    at: reader.unsigned(),
  }));
  const kept = exports.filter(({ name }) => EXPORTS_KEPT.includes(name));
  module.replace(
    "export",
    kept.map(({ name, kind, at }) => [...nameOf(name), kind, ...unsigned(at)]),
  );
  replaceTrampoline(module);
  return rewrite(module.toBytes());
}

/** The standard library as bytecode, since compiling a module would cost a bot more than a turn. */
export function compileLibrary(counted: Uint8Array, sourceZip: Uint8Array, script: string): Uint8Array {
  return start(counted, sourceZip, new Map()).run(script).slice();
}

/** The module with a Python that has started and imported `guest`, as its memory's first contents. */
export function snapshot(counted: Uint8Array, library: Uint8Array, guest: Sources): Uint8Array {
  const python = start(counted, library, guest);
  python.run("import sys; sys.path.append('/bot'); import _sandbox; _sandbox.prepare(); result = b''");
  const { machine } = python;
  const memoryBytes = Math.ceil(machine.call("sbrk", 0) / PAGE_BYTES) * PAGE_BYTES;
  const memory = machine.bytes(0, memoryBytes);
  memory.fill(0, machine.call("emscripten_stack_get_end"), machine.call("emscripten_stack_get_current"));

  const module = new ModuleParts(counted);
  module.replace("memory", [[0, ...unsigned(memoryBytes / PAGE_BYTES)]]);
  module.replace("data", segmentsOf(memory));
  module.sections.delete("dataCount");
  const custom = (name: string, bytes: Uint8Array) => new Writer().add(nameOf(name)).add(bytes).bytes;
  const whole = new Writer().add(module.toBytes());
  whole.add([0]).sized(custom(SECTION.library, library));
  return whole.add([0]).sized(custom(SECTION.memoryBytes, Buffer.from(String(memoryBytes)))).bytes;
}

function segmentsOf(memory: Uint8Array): Uint8Array[] {
  const isUsed = (at: number) => memory.subarray(at, at + BLOCK_BYTES).some(Boolean);
  const segments: Uint8Array[] = [];
  for (let from = 0, to = 0; from < memory.length; from = to + BLOCK_BYTES) {
    for (to = from; isUsed(to); ) to += BLOCK_BYTES;
    const head = [0, OP.i32Const, ...positive(from), OP.end];
    if (to > from) segments.push(new Writer().add(head).sized(memory.subarray(from, to)).bytes);
  }
  return segments;
}

/** With no input, time or chance, so that every build gives the same bytes. */
const NOWHERE: World = {
  read: () => new Uint8Array(),
  available: () => 0,
  write: (_, bytes) => process.stderr.write(bytes.slice()),
  randomByte: () => 0,
  elapsed: () => 0,
  spent() {},
  mayHold: () => true,
  end(stop) {
    throw new Error(`Python could not be built: ${JSON.stringify(stop)}`);
  },
};

function start(counted: Uint8Array, library: Uint8Array, files: Sources): Interpreter {
  const python = new Interpreter(new WebAssembly.Module(counted), library, files, NOWHERE);
  python.machine.counted.left = Number.MAX_SAFE_INTEGER;
  python.initialise();
  return python;
}
