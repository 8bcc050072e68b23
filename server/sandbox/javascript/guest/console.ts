import { traceOf } from "../trace.ts";

const DEPTH_SHOWN = 4;
const ITEMS_SHOWN = 100;

export function consoleOf(print: (values: unknown[]) => void) {
  const log = (...values: unknown[]) => print(values);
  return { log, info: log, warn: log, error: log, debug: log };
}

/** Much as Node prints it. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error) return traceOf(value);
  if (depth === DEPTH_SHOWN) return "…";
  const inner = (item: unknown) => show(item, depth + 1);
  if (value instanceof Map) return `Map {${listed(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (Symbol.iterator in value && ("length" in value || value instanceof Set)) {
    return `${value instanceof Set ? "Set " : ""}[${listed(value as Iterable<unknown>, inner)}]`;
  }
  return `{${listed(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

function listed<T>(items: Iterable<T>, format: (item: T) => string): string {
  const texts: string[] = [];
  for (const item of items) if (texts.push(texts.length < ITEMS_SHOWN ? format(item) : "…") > ITEMS_SHOWN) break;
  return texts.join(", ");
}
