/** `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The most lists and objects that a bot may put inside one another. */
export const NESTING_LIMIT = 32;
/** However short a value is in writing, it takes room in memory. */
const LEAST_SIZE = 4;

/** About as many characters as the value takes in JSON, or `Infinity` where it nests past the limit. */
export function sizeOf(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length + 3;
  if (typeof value !== "object" || value === null) return Math.max(LEAST_SIZE, String(value).length + 1);
  if (depth === NESTING_LIMIT) return Infinity;
  let size = LEAST_SIZE;
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item, depth + 1);
  else for (const key of Object.keys(value)) size += key.length + 3 + sizeOf(value[key as never], depth + 1);
  return size;
}
