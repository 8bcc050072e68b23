// What CPython, as Pyodide builds it, imports besides WASI. None of Pyodide's JavaScript is loaded.
import { PAGE_BYTES } from "../counting/counted-instance.ts";
import { MB } from "../limits.ts";
import { dateMs, elapsedMs } from "../wasi/clock.ts";
import { fail } from "../wasi/errno.ts";
import { MEMORY_MB } from "../wasi/limits.ts";
import type { Machine, SystemCall } from "../wasi/machine.ts";
import { calendarCalls } from "./calendar.ts";
import { fileCalls } from "./file-calls.ts";

/** Each of these may do nothing, and give 0. */
const IDLE = [
  ...["_Py_emscripten_runtime", "_Py_CheckEmscriptenSignals_Helper", "emscripten_set_up_async_input_device_js"],
  ...["__syscall_getuid32_js", "__syscall_umask_js", "__syscall_fadvise64", "_emscripten_runtime_keepalive_clear"],
  ...[
    "emscripten_runtime_keepalive_push",
    "emscripten_runtime_keepalive_pop",
    "__hiwire_deduplicate_new",
    "_try_fcntl64",
    "_try_shutdown",
  ],
];
/** Each of these fails, as do the system calls that are left out, so that Python can raise an error. */
const FAILING = /^(__syscall_|_mmap_js|_setitimer_js|_emscripten_system|getaddrinfo|getnameinfo)/;

/** Gives each import by its name. `folder` is where the program starts. */
export function emscriptenOf(machine: Machine, folder: string): (name: string) => WebAssembly.ImportValue {
  const calls = new Map<string, SystemCall>(
    Object.entries({
      ...Object.fromEntries(IDLE.map((name) => [name, () => 0])),
      ...fileCalls(machine, folder),
      ...calendarCalls(machine),
      emscripten_get_now: () => elapsedMs(machine),
      emscripten_date_now: () => dateMs(machine),
      emscripten_get_heap_max: () => MEMORY_MB * MB,
      emscripten_resize_heap(bytes: number) {
        const more = bytes - machine.counted.memory.buffer.byteLength;
        return Number(more <= 0 || machine.counted.grow(Math.ceil(more / PAGE_BYTES)) >= 0);
      },
      _emscripten_get_progname: (at: number) => machine.setText(at, "python"),
      _maybe_poll_async: () => null,
      exit: (code: number) => machine.stop(`its program exited with code ${code | 0}`),
      _abort_js: () => machine.stop("Python aborted"),
    }),
  );
  const missing = (name: string) => () =>
    FAILING.test(name) ? fail("unsupported") : machine.stop(`it needs ${name}, which the sandbox does not have`);
  return (name) => machine.import(calls.get(name) ?? missing(name), -1);
}
