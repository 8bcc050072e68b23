import { clockCalls } from "./clock.ts";
import { fail } from "./errno.ts";
import { fileCalls } from "./file-calls.ts";
import { COSTS } from "./limits.ts";
import type { Machine, SystemCall } from "./machine.ts";

/** The name under which a program imports WASI preview 1. */
export const WASI = "wasi_snapshot_preview1";

/** Gives each of WASI's calls by its name. Those that are left out, such as the sockets', fail. */
export function wasiOf(machine: Machine): (name: string) => WebAssembly.ImportValue {
  const { args, environment } = machine.setting;
  const variables = Object.entries(environment).map(([name, value]) => `${name}=${value}`);

  function sizes(texts: string[], countAt: number, bytesAt: number): void {
    machine.setU32(countAt, texts.length);
    machine.setU32(bytesAt, Buffer.byteLength(texts.join("")) + texts.length);
  }

  function copy(texts: string[], list: number, buffer: number): void {
    let at = buffer;
    for (const [index, text] of texts.entries()) {
      machine.counted.charge(COSTS.call);
      machine.setU32(list + 4 * index, at);
      at += machine.setText(at, text);
    }
  }

  const calls = new Map<string, SystemCall>(
    Object.entries({
      ...fileCalls(machine),
      ...clockCalls(machine),
      args_sizes_get: (countAt: number, bytesAt: number) => sizes(args, countAt, bytesAt),
      args_get: (list: number, buffer: number) => copy(args, list, buffer),
      environ_sizes_get: (countAt: number, bytesAt: number) => sizes(variables, countAt, bytesAt),
      environ_get: (list: number, buffer: number) => copy(variables, list, buffer),
      sched_yield: () => 0,
      proc_exit: (code: number) => machine.stop(`its program exited with code ${code | 0}`),
      random_get(at: number, length: number) {
        const bytes = machine.bytes(at, length);
        machine.counted.charge(COSTS.textByte * length);
        for (let index = 0; index < length; index++) bytes[index] = machine.world.randomByte();
      },
    }),
  );
  return (name) => machine.import(calls.get(name) ?? (() => fail("unsupported")));
}
