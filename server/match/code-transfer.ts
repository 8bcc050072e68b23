import pLimit from "p-limit";
import type { BotCode } from "../../shared/code/bot-code.ts";
import { CODE_LIMIT } from "../../shared/code/limits.ts";
import { type HashedFile, hashFiles, piecesOf } from "../hashing.ts";
import { inSlices } from "../net/slices.ts";

// Takes hand-ins to another process as JSON. Each file goes once, in pieces, so that other messages pass meanwhile.

/** What the other process keeps for later matches. */
const KEPT_BYTES = 16 * CODE_LIMIT;
/** What a file is taken to cost besides its bytes. */
const FILE_BYTES = 1024;
/** How much may be on its way. */
const WINDOW_BYTES = 2 ** 18;

export type FileNews = { hash: string; size: number; at: number; base64: string } | { forget: string };

type Listing = Omit<BotCode, "files"> & { files: [path: string, hash: string][] };

/** A seat or a bot, with a list of its files in place of its code. */
export type Listed<T> = T extends { code: BotCode } ? Omit<T, "code"> & { code: Listing } : T;

const hashed = new WeakMap<BotCode, Promise<HashedFile[]>>();

export class CodeSender {
  readonly #tell: (news: FileNews) => Promise<unknown>;
  /** What the other end has: sizes by hash, the one used longest ago first. */
  readonly #kept = new Map<string, number>();
  #keptBytes = 0;
  readonly #mostBytes: number;
  readonly #inTurn = pLimit(1);

  /** `tell` keeps messages in order, resolves once there is room for more, and never rejects. */
  constructor(tell: (news: FileNews) => Promise<unknown>, mostBytes = KEPT_BYTES) {
    this.#mostBytes = mostBytes;
    this.#tell = tell;
  }

  /** Sends the files that the other end lacks. `use` is to send the seats straight after them, on the same link. */
  send<Seat extends object>(seats: readonly Seat[], use: (listed: Listed<Seat>[]) => void): void {
    if (!seats.some((seat) => "code" in seat)) return use(seats as Listed<Seat>[]);
    void this.#inTurn(async () => {
      const listed: unknown[] = [];
      for (const seat of seats) {
        listed.push("code" in seat ? { ...seat, code: await this.#deliver(seat.code as BotCode) } : seat);
      }
      use(listed as Listed<Seat>[]);
      for (const [hash, size] of this.#kept) {
        if (this.#keptBytes <= this.#mostBytes) break;
        this.#kept.delete(hash);
        this.#keptBytes -= size;
        await this.#tell({ forget: hash });
      }
    });
  }

  async #deliver(code: BotCode): Promise<Listing> {
    if (!hashed.has(code)) hashed.set(code, inSlices(hashFiles(code.files)));
    const files = await hashed.get(code)!;
    let [onTheWay, bytesOnTheWay] = [[] as Promise<unknown>[], 0];
    for (const { hash, bytes } of files) {
      const isThere = this.#kept.delete(hash);
      this.#kept.set(hash, bytes.length + FILE_BYTES);
      if (isThere) continue;
      this.#keptBytes += bytes.length + FILE_BYTES;
      let at = 0;
      for (const piece of piecesOf(bytes)) {
        onTheWay.push(this.#tell({ hash, size: bytes.length, at, base64: piece.toString("base64") }));
        at += piece.length;
        bytesOnTheWay += piece.length;
        if (bytesOnTheWay < WINDOW_BYTES) continue;
        await Promise.all(onTheWay);
        [onTheWay, bytesOnTheWay] = [[], 0];
      }
    }
    await Promise.all(onTheWay);
    return { ...code, files: files.map(({ path, hash }) => [path, hash]) };
  }
}

export class CodeReceiver {
  readonly #files = new Map<string, Uint8Array>();

  hear(news: FileNews): void {
    if ("forget" in news) return void this.#files.delete(news.forget);
    if (news.at === 0) this.#files.set(news.hash, new Uint8Array(news.size));
    this.#files.get(news.hash)!.set(Buffer.from(news.base64, "base64"), news.at);
  }

  restore<Seat extends object>(seats: readonly Listed<Seat>[]): Seat[] {
    return (seats as readonly object[]).map((seat) => {
      if (!("code" in seat)) return seat as Seat;
      const listing = seat.code as Listing;
      // An empty file has no piece.
      const files = listing.files.map(([path, hash]) => [path, this.#files.get(hash) ?? new Uint8Array()] as const);
      return { ...seat, code: { ...listing, files: new Map(files) } } as Seat;
    });
  }
}
