import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";

type NodeCrypto = { hash(algorithm: string, bytes: Uint8Array): string };
type Host = { process?: { getBuiltinModule?(name: "node:crypto"): NodeCrypto } };

const nodeCrypto = (globalThis as Host).process?.getBuiltinModule?.("node:crypto");

/** In hex. Node's own gives the same in a fifth of the time, and a browser has none that answers at once. */
export const sha1Of = (bytes: Uint8Array) => (nodeCrypto ? nodeCrypto.hash("sha1", bytes) : bytesToHex(sha1(bytes)));
