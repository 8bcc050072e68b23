// The thread that holds one WebAssembly bot.
import { posix } from "node:path";
import { program } from "../link.ts";
import { Files } from "../wasi/files.ts";
import { INSTRUCTIONS_PER_MS } from "../wasi/limits.ts";
import { Machine } from "../wasi/machine.ts";
import { wasiOf } from "../wasi/preview1.ts";
import { Turns } from "../wasi/turns.ts";
import { authorsLine } from "./lines.ts";
import type { WasmProgram } from "./runtime.ts";

const { module, memoryBytes, mostBytes, lines, code } = program as WasmProgram;

// The author's frame may lie below many of a library's.
Error.stackTraceLimit = 100;

const files = new Files([...code.files].map(([path, bytes]) => [`/${path}`, bytes]));
files.open(files.find("/", "."));
const environment = {
  PWD: "/",
  RINGSIDE_BOT_DIR: posix.dirname(`/${code.entry}`),
  RINGSIDE_INSTRUCTIONS_PER_MS: String(INSTRUCTIONS_PER_MS),
};

const turns = new Turns(memoryBytes, mostBytes);
let trap: Error | undefined;
try {
  const machine = new Machine(module, { args: [code.entry], environment, files }, turns, (own) => {
    const wasi = wasiOf(own);
    return (_, name) => wasi(name);
  });
  turns.begin({ counted: machine.counted, where: () => authorsLine((trap ?? new Error()).stack!, lines) });
  machine.counted.start();
  machine.call("_start");
  machine.stop("its program ended. It must read stdin in a loop");
} catch (thrown) {
  // This machine had no memory or stack for it, which is no fault of the bot's.
  if (thrown instanceof RangeError) throw thrown;
  trap = thrown instanceof Error ? thrown : new Error("an exception that nothing caught");
  const isAbort = trap.message === "unreachable";
  const message = isAbort ? "it aborted, as it does on a panic or a failed assertion" : `it crashed: ${trap.message}`;
  turns.end({ cause: "other", message, isFatal: true });
}
