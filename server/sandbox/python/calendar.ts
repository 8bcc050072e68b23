import type { Machine, SystemCall } from "../wasi/machine.ts";

const DAY_MS = 86_400_000;
/** Of C's `struct tm`, up to its offset from UTC. */
const FIELDS = 10;

/** Emscripten's calls on dates. A bot's time zone is UTC, whatever the machine's is. */
export function calendarCalls(machine: Machine): Record<string, SystemCall> {
  function split(seconds: bigint, at: number): void {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const fields = [
      ...[date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()],
      ...[date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay()],
      Math.floor((date.getTime() - Date.UTC(year, 0)) / DAY_MS),
    ];
    const struct = machine.blankStruct(at, 4 * FIELDS);
    for (const [index, value] of fields.entries()) struct.setInt32(4 * index, value, true);
  }

  function join(at: number): bigint {
    const field = (index: number) => machine.u32(at + 4 * index) | 0;
    const ms = Date.UTC(field(5) + 1900, field(4), field(3), field(2), field(1), field(0));
    if (Number.isNaN(ms)) return -1n;
    split(BigInt(ms / 1000), at);
    return BigInt(ms / 1000);
  }

  return {
    _gmtime_js: split,
    _localtime_js: split,
    _timegm_js: join,
    _mktime_js: join,
    _tzset_js(offsetAt: number, hasSummerAt: number, ...namesAt: number[]) {
      for (const at of [offsetAt, hasSummerAt]) machine.setU32(at, 0);
      for (const at of namesAt) machine.setText(at, "UTC");
    },
  };
}
