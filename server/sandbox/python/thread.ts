// The thread that holds one Python bot.
import { readProblem } from "../../../shared/code/problem.ts";
import { parseJson } from "../../../shared/json.ts";
import { program } from "../link.ts";
import { Turns } from "../wasi/turns.ts";
import { authorsLine, authorsStack } from "./frames.ts";
import { Interpreter } from "./interpreter.ts";
import type { PythonProgram } from "./runtime.ts";

/** `SIGUSR2`, on which `guest/_sandbox.py` gives up the turn. */
const STOP_SIGNAL = 12;

const { module, library, memoryBytes, code } = program as PythonProgram;

const turns = new Turns(memoryBytes);
const python = new Interpreter(module, library, code.files, turns);
const { machine } = python;
turns.begin({
  counted: machine.counted,
  where: () => authorsLine(machine),
  stack: () => authorsStack(machine),
  onResume: () => machine.call("PyErr_SetInterruptEx", STOP_SIGNAL),
});

try {
  // The stack's bounds are not in its memory.
  machine.call("emscripten_stack_init");
  const ending = python.run(`from _sandbox import main; result = main(${JSON.stringify(code.entry)})`);
  const problem = readProblem(parseJson(new TextDecoder().decode(ending.subarray(0, 10_000))));
  turns.end({ cause: "other", message: "its program ended", ...problem, isFatal: true });
} catch {
  machine.stop("it brought down Python");
}
