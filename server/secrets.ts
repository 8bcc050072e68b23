import { randomBytes } from "node:crypto";
import { hashOf } from "../shared/hash.ts";

export const newSeed = () => randomBytes(16).toString("hex");

export const newToken = () => randomBytes(24).toString("hex");

/** Digits and small letters, without those that are easily mistaken. */
const LEGIBLE = "0123456789abcdefghjkmnpqrstvwxyz";

/** 130 bits, in a form that can be typed from a card. */
export const newLinkToken = () => Array.from(randomBytes(26), (byte) => LEGIBLE[byte % LEGIBLE.length]).join("");

/** Public, and short enough to read out. */
export const newId = () => randomBytes(5).toString("hex");

/** Compares hashes, so that the time it takes tells nothing. */
export const isSameSecret = (given: string, kept: string) => hashOf(given) === hashOf(kept);
