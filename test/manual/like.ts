import { expect } from "vitest";

/** Matches what has each field of the sample, with the same type. An empty list or object stands for any. */
export function like(sample) {
  if (Array.isArray(sample)) return expect.arrayContaining(sample.map(like));
  if (typeof sample !== "object") return expect.any(sample.constructor);
  return expect.objectContaining(fieldsLike(sample));
}

/** As `like`, for an object that has no other fields. */
export const fieldsLike = (sample) =>
  Object.fromEntries(Object.entries(sample).map(([field, value]) => [field, like(value)]));
