import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Files } from "../files/files.ts";

/** So that typing in one file does not read the weights beside it again. */
const digests = new WeakMap<Uint8Array, string>();

export function digestOf(bytes: Uint8Array): string {
  if (!digests.has(bytes)) digests.set(bytes, bytesToHex(sha256(bytes)));
  return digests.get(bytes)!;
}

/** The same for equal sets of files. */
export function fingerprintOf(files: Files): string {
  const listing = [...files.keys()].sort().map((path) => [path, digestOf(files.get(path)!)]);
  return digestOf(new TextEncoder().encode(JSON.stringify(listing)));
}
