import type { Client } from "./room.ts";
import { framed, writeFramed } from "./room-socket.ts";
import { queueWrites } from "./write-queue.ts";

/** A message is kept only for as long as some client has yet to be sent it. */
type Link = { bytes: Buffer; next?: Link };

/**
 * Sends a run of messages to many clients. Each waits for its turn in the process's write queue, and then gets all
 * that it lacks in one write. So a few get each message at once, and a crowd gets several at a time.
 */
export class FanOut {
  #newest: Link = { bytes: Buffer.alloc(0) };
  /** The next write of each client that lacks nothing. */
  readonly #ready = { queued: [] as (() => void)[], atOnce: [] as (() => void)[] };
  /** Neighbours in the queue mostly lack the same. */
  #joined: { after: Link; bytes: Buffer } | undefined;

  /** The client gets every message from now on, until it goes. */
  add(client: Client, when: "queued" | "atOnce"): void {
    const ready = this.#ready[when];
    let last = this.#newest;
    const write = () => {
      if (writeFramed(client, this.#allAfter(last))) ready.push(write);
      last = this.#newest;
    };
    ready.push(write);
  }

  send(message: Buffer): void {
    this.#newest.next = { bytes: framed(message) };
    this.#newest = this.#newest.next;
    this.#joined = undefined;
    for (const write of this.#ready.atOnce.splice(0)) write();
    queueWrites(this.#ready.queued.splice(0));
  }

  /** Resolves once every client has been written all that was sent. */
  flushed(): Promise<void> {
    return new Promise((resolve) => queueWrites([resolve]));
  }

  #allAfter(last: Link): Buffer {
    if (this.#joined?.after !== last) {
      const parts: Buffer[] = [];
      for (let link = last.next; link; link = link.next) parts.push(link.bytes);
      this.#joined = { after: last, bytes: Buffer.concat(parts) };
    }
    return this.#joined.bytes;
  }
}
