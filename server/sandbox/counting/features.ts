import { InputError } from "../../../shared/errors.ts";
import type { Reader } from "./binary.ts";

// A module may use what Node 20 runs, less what differs between machines. All else is refused by its name.

export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b, funcref: 0x70, externref: 0x6f };

const TYPES = new Set(Object.values(TYPE));

export const NEWER_REFERENCES = "garbage-collected types, typed references or `exnref`";

export function refuse(feature: string): never {
  throw new InputError(`the module uses ${feature}, which the sandbox does not allow`);
}

export function readValueType(reader: Reader): number {
  const type = reader.byte();
  return TYPES.has(type) ? type : refuse(NEWER_REFERENCES);
}

/** A branch or a return counts as one, however many values it moves. */
const MOST_VALUES = 16;

export function checkValues(types: readonly number[]): void {
  if (types.length > MOST_VALUES) refuse(`a block or a result of more than ${MOST_VALUES} values`);
}

/** Past these, the engine's compiler takes time and memory out of all proportion. CPython's largest has a third. */
const FUNCTION = { bytes: 250_000, blocks: 10_000, valuesInBlocks: 5_000_000 };

export function checkFunctionSize(bytes: number, blocks: number, values: number): void {
  if (bytes <= FUNCTION.bytes && blocks <= FUNCTION.blocks && blocks * values <= FUNCTION.valuesInBlocks) return;
  throw new InputError("the module has a function that is too large; split it, or keep its numbers in an array");
}

export type Limits = { initial: number; most: number };

export function readLimits(reader: Reader): Limits {
  const flags = reader.byte();
  if (flags > 1) refuse(flags & 2 ? "threads" : "64-bit addresses");
  return { initial: reader.unsigned(), most: flags ? reader.unsigned() : Infinity };
}
