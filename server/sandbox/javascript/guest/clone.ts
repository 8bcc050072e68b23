/** `structuredClone` for the data that bots keep, since QuickJS has none. */
export function clone(value: unknown, copies = new Map<object, unknown>()): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const begin = <T>(copy: T) => {
    copies.set(value, copy);
    return copy;
  };
  if (ArrayBuffer.isView(value)) return begin((value as Uint8Array).slice());
  if (value instanceof Date) return begin(new Date(value));
  if (value instanceof Map) {
    const copy = begin(new Map());
    for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
    return copy;
  }
  if (value instanceof Set) {
    const copy = begin(new Set());
    for (const item of value) copy.add(clone(item, copies));
    return copy;
  }
  const copy = begin(Array.isArray(value) ? [] : {}) as Record<string, unknown>;
  for (const [key, item] of Object.entries(value)) copy[key] = clone(item, copies);
  return copy;
}
