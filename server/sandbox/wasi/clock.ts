import { fail } from "./errno.ts";
import { COSTS, INSTRUCTIONS_PER_MS } from "./limits.ts";
import type { Machine, SystemCall } from "./machine.ts";

/** Every match begins at midnight on 1 January 2000. Some programs take a time of 0 for a failure. */
const START_MS = Date.UTC(2000, 0);
const NS_PER_MS = 1_000_000;

const SUBSCRIPTION_BYTES = 48;
const EVENT_BYTES = 32;
const MOST_SUBSCRIPTIONS = 64;
const AWAITED = { clock: 0, reading: 1 };
const IS_ABSOLUTE = 1;

export const elapsedMs = ({ world }: Machine) => world.elapsed() / INSTRUCTIONS_PER_MS;

export const dateMs = (machine: Machine) => START_MS + elapsedMs(machine);

/** Clock 0 tells the date, and the others the time since the start. */
function timeNs(machine: Machine, clock: number): bigint {
  const start = clock === 0 ? BigInt(START_MS) * BigInt(NS_PER_MS) : 0n;
  return start + BigInt(Math.floor(elapsedMs(machine) * NS_PER_MS));
}

/** WASI's calls on time, which is the count. So to sleep is to spend. */
export function clockCalls(machine: Machine): Record<string, SystemCall> {
  return {
    clock_res_get: (_: number, at: number) => machine.setU64(at, 1),
    clock_time_get: (clock: number, _: bigint, at: number) => machine.setU64(at, timeNs(machine, clock)),
    poll_oneoff(list: number, events: number, count: number, countAt: number) {
      if (count === 0 || count > MOST_SUBSCRIPTIONS) fail("invalid");
      const waits = Array.from({ length: count }, (_, at) => readWait(machine, list + at * SUBSCRIPTION_BYTES));
      const over = waitFor(machine, waits);
      for (const [at, { tag, type }] of over.entries()) {
        const event = machine.blankStruct(events + at * EVENT_BYTES, EVENT_BYTES);
        event.setBigUint64(0, tag, true);
        event.setUint8(10, type);
      }
      machine.setU32(countAt, over.length);
    },
  };
}

/** `ms` is how long it lasts, which for stdin is not known. */
type Wait = { tag: bigint; type: number; ms: number | "stdin" };

function readWait(machine: Machine, at: number): Wait {
  machine.counted.charge(COSTS.call);
  const struct = machine.struct(at, SUBSCRIPTION_BYTES);
  const [tag, type, id] = [struct.getBigUint64(0, true), struct.getUint8(8), struct.getUint32(16, true)];
  if (type !== AWAITED.clock) return { tag, type, ms: type === AWAITED.reading && id === 0 ? "stdin" : 0 };
  const ns = struct.getBigUint64(24, true) - (struct.getUint8(40) & IS_ABSOLUTE ? timeNs(machine, id) : 0n);
  return { tag, type, ms: Math.max(0, Number(ns) / NS_PER_MS) };
}

/** No time passes between turns, so a wait for stdin never times out, unless it is of no length. */
function waitFor({ world, counted }: Machine, waits: Wait[]): Wait[] {
  const forInput = waits.filter(({ ms }) => ms === "stdin");
  const shortestMs = Math.min(...waits.map(({ ms }) => (ms === "stdin" ? Infinity : ms)));
  if (forInput.length > 0 && world.available(shortestMs > 0) > 0) return forInput;
  const until = world.elapsed() + Math.ceil(shortestMs * INSTRUCTIONS_PER_MS);
  while (world.elapsed() < until) counted.charge(Math.min(until - world.elapsed(), counted.left + 1));
  return waits.filter(({ ms }) => ms === shortestMs);
}
