import { readdirSync, readFileSync } from "node:fs";

const CLOSE_ON_EXEC = 0o2000000;
const STANDARD_STREAMS = 3;

/** The descriptors that a child would inherit unasked, such as those that a shell left open when it started this process. */
export const strayDescriptors = (): number[] =>
  readdirSync("/proc/self/fd")
    .map(Number)
    .filter((fd) => fd >= STANDARD_STREAMS && isInherited(fd));

function isInherited(fd: number): boolean {
  try {
    const [, flags] = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"))!;
    return (Number.parseInt(flags!, 8) & CLOSE_ON_EXEC) === 0;
  } catch {
    // It has been closed since it was listed, as the listing's own has.
    return false;
  }
}
