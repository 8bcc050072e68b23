import { randomBytes } from "node:crypto";
import { hashOf } from "../shared/hash.ts";

export const newSeed = () => randomBytes(16).toString("hex");

export const newToken = () => randomBytes(24).toString("hex");

/** Public, and short enough to read out. */
export const newId = () => randomBytes(5).toString("hex");

/** Compares hashes, so that the time it takes tells nothing. */
export const isSameSecret = (given: string, kept: string) => hashOf(given) === hashOf(kept);
