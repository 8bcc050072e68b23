/** A write costs about the same whatever it holds, and this many take a third of a core. */
const WRITES_A_MS = 16;
/** In one turn of the event loop: about a millisecond's work. */
const MOST_AT_ONCE = 48;
/** Writes that a busy moment has put off are made up for, up to this many. */
const MOST_OWED = 50 * WRITES_A_MS;

// One queue for the process, since a hundred rooms of a hundred cost what one room of ten thousand does.
const queue: (() => void)[] = [];
let allowed = 0;
let allowedAt = 0;
let running = false;

/** For how long a write may wait, if each of so many sockets has one queued. */
export const longestWaitMs = (sockets: number) => sockets / WRITES_A_MS;

/** Makes writes in order, at a steady rate that leaves most of the process to its referees. */
export function queueWrites(writes: readonly (() => void)[]): void {
  for (const write of writes) queue.push(write);
  if (running) return;
  running = true;
  setImmediate(writeSome);
}

function writeSome(): void {
  const now = performance.now();
  allowed = Math.min(MOST_OWED, allowed + (now - allowedAt) * WRITES_A_MS);
  allowedAt = now;
  const writes = queue.splice(0, Math.min(MOST_AT_ONCE, allowed));
  allowed -= writes.length;
  for (const write of writes) write();
  running = queue.length > 0;
  if (running && allowed >= MOST_AT_ONCE) setImmediate(writeSome);
  else if (running) setTimeout(writeSome, 2);
}
