import type { Problem } from "../../../shared/code/problem.ts";
import type { OwnFunction } from "../profile.ts";
import type { Machine } from "../wasi/machine.ts";
import { BOT_FOLDER } from "./interpreter.ts";

/** Offsets in the structs of CPython 3.14 for 32 bits. */
const THREAD = { frame: 52 };
const FRAME = { code: 0, previous: 4, instruction: 28 };
const OBJECT = { type: 4 };
const CODE = { line: 44, file: 80, name: 88, instructions: 128 };
const TEXT = { length: 8, state: 16, ascii: 20, wide: 28 };

const OURS = /\/(ringside|_sandbox)\.py$/;
const MOST_FRAMES = 100_000;
const LONGEST_FILE = 1024;
/** A function that calls nothing may use some of the stack without saying so. */
const STACK_GAP = 1024;

type Frame = { frame: number; code: number; path: string };

/**
 * Innermost first, while Python stands still at any instruction. So nothing may be allocated. The bot can write to
 * these structs, so this may throw, and it runs on whatever count is left.
 */
function* framesOf(machine: Machine): Generator<Frame> {
  const codeType = (machine.counted.instance.exports.PyCode_Type as WebAssembly.Global<"i32">).value;
  let frame = machine.u32(machine.call("PyGILState_GetThisThreadState") + THREAD.frame);
  for (let depth = 0; frame !== 0 && depth < MOST_FRAMES; depth++, frame = machine.u32(frame + FRAME.previous)) {
    const code = (machine.u32(frame + FRAME.code) & ~1) >>> 0;
    if (machine.u32(code + OBJECT.type) !== codeType) continue;
    yield { frame, code, path: readText(machine, machine.u32(code + CODE.file)) };
  }
}

const isOwn = ({ path }: Frame) => path.startsWith(`${BOT_FOLDER}/`) && !OURS.test(path);

const fileOf = ({ path }: Frame) => path.slice(BOT_FOLDER.length + 1);

/** The innermost line of the author's own. */
export function authorsLine(machine: Machine): Omit<Problem, "message"> {
  for (const own of framesOf(machine)) {
    // A call that has only just begun is still its caller's line.
    if (!isOwn(own) || machine.u32(own.frame + FRAME.instruction) <= own.code + CODE.instructions + 2) continue;
    const stack = machine.call("emscripten_stack_get_current");
    machine.call("_emscripten_stack_restore", stack - STACK_GAP);
    const line = machine.call("PyUnstable_InterpreterFrame_GetLine", own.frame);
    machine.call("_emscripten_stack_restore", stack);
    if (line > 0) return { file: fileOf(own), line };
  }
  return {};
}

/** The author's functions that are running, innermost first. Those that called `ringside.run` only wait for it. */
export function authorsStack(machine: Machine): OwnFunction[] {
  const stack: OwnFunction[] = [];
  for (const frame of framesOf(machine)) {
    const name = () => readText(machine, machine.u32(frame.code + CODE.name));
    if (frame.path.endsWith("/_sandbox.py") && name() === "_run") break;
    if (isOwn(frame)) stack.push({ name: name(), file: fileOf(frame), line: machine.u32(frame.code + CODE.line) });
  }
  return stack;
}

function readText(machine: Machine, at: number): string {
  const state = machine.u32(at + TEXT.state);
  const [width, isAscii] = [(state >> 2) & 7, (state >> 6) & 1];
  const length = Math.min(machine.u32(at + TEXT.length), LONGEST_FILE);
  const bytes = Buffer.from(machine.bytes(at + (isAscii ? TEXT.ascii : TEXT.wide), length * width));
  return String.fromCodePoint(...Array.from({ length }, (_, index) => bytes.readUIntLE(index * width, width)));
}
