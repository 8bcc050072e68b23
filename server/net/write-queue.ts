/** A write costs about the same whatever it holds, and this many take a third of a core. */
const WRITES_A_MS = 16;
/** In one turn of the event loop: about half a millisecond's work. */
const USUAL_AT_ONCE = 24;
/** Where other work makes the turns long, writes are owed, and each turn makes up for this share of them. */
const SHARE_OF_OWED = 1 / 6;
const MOST_OWED = 50 * WRITES_A_MS;

// One queue for the process, since a hundred rooms of a hundred cost what one room of ten thousand does.
const queue: (() => void)[] = [];
let owed = 0;
let owedAt = 0;
let running = false;

/** For how long a write may wait, if each of so many sockets has one queued. */
export const longestWaitMs = (sockets: number) => sockets / WRITES_A_MS;

/** Makes writes in order, at a steady rate that leaves most of the process to its referees. */
export function queueWrites(writes: readonly (() => void)[]): void {
  for (const write of writes) queue.push(write);
  if (running) return;
  running = true;
  // Nothing is owed for the time in which there was nothing to write.
  accrue(USUAL_AT_ONCE);
  setImmediate(writeSome);
}

function accrue(most: number): void {
  const now = performance.now();
  owed = Math.min(most, owed + (now - owedAt) * WRITES_A_MS);
  owedAt = now;
}

function writeSome(): void {
  accrue(MOST_OWED);
  const writes = queue.splice(0, Math.min(owed, Math.max(USUAL_AT_ONCE, owed * SHARE_OF_OWED)));
  owed -= writes.length;
  for (const write of writes) write();
  running = queue.length > 0;
  if (running && owed >= USUAL_AT_ONCE) setImmediate(writeSome);
  else if (running) setTimeout(writeSome, 1);
}
