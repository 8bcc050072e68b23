import { createHash } from "node:crypto";
import type { BotCode } from "../shared/code/bot-code.ts";
import type { Steps } from "../shared/steps.ts";

/** As much as is hashed or written between two turns of the event loop. */
const PIECE_BYTES = 2 ** 18;

export type HashedFile = { path: string; hash: string; bytes: Uint8Array };

export function* hashFiles(files: ReadonlyMap<string, Uint8Array>): Steps<HashedFile[]> {
  const hashed: HashedFile[] = [];
  for (const [path, bytes] of files) {
    const hash = createHash("sha256");
    for (const piece of piecesOf(bytes)) yield void hash.update(piece);
    hashed.push({ path, hash: hash.digest("hex"), bytes });
  }
  return hashed;
}

export function* piecesOf({ buffer, byteOffset, length }: Uint8Array): Generator<Buffer> {
  for (let at = 0; at < length; at += PIECE_BYTES) {
    yield Buffer.from(buffer, byteOffset + at, Math.min(PIECE_BYTES, length - at));
  }
}

/** A stored bot is one object in all its matches, and hashing a large one holds up the others. */
const digests = new WeakMap<BotCode, string>();

export function digestOf(code: BotCode): string {
  if (digests.has(code)) return digests.get(code)!;
  const hash = createHash("sha256").update(code.entry);
  for (const [path, bytes] of code.files) hash.update(`\0${path}\0${bytes.length}\0`).update(bytes);
  return digests.set(code, hash.digest("hex")).get(code)!;
}
