import type { Reader } from "./binary.ts";
import { checkValues, NEWER_REFERENCES, readValueType, refuse } from "./features.ts";
import type { Indexes, Signature } from "./module.ts";

/** One with a prefix byte is that byte times 256, and its number. */
export const OP = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  rethrow: 0x09,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  returnCall: 0x12,
  returnCallIndirect: 0x13,
  delegate: 0x18,
  catchAll: 0x19,
  selectTyped: 0x1c,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  tableGet: 0x25,
  tableSet: 0x26,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32LtS: 0x48,
  i64LtS: 0x53,
  f32Ne: 0x5c,
  f64Ne: 0x62,
  i32Sub: 0x6b,
  i32Or: 0x72,
  i64Sub: 0x7d,
  i64Shl: 0x86,
  i64ShrU: 0x88,
  i64ExtendI32U: 0xad,
  refNull: 0xd0,
  refFunc: 0xd2,
  memoryInit: 0xfc08,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
  tableInit: 0xfc0c,
  tableCopy: 0xfc0e,
  tableGrow: 0xfc0f,
  tableSize: 0xfc10,
  tableFill: 0xfc11,
  v128Const: 0xfd0c,
};

/** The type of a block that takes and gives nothing. */
export const EMPTY = 0x40;

export type Instruction = {
  op: number;
  /** Where its bytes lie. */
  from: number;
  to: number;
  /** The most values that it adds to the stack. It is negative if it takes more than it gives. */
  pushes: number;
  /** A call's function, or a branch's outermost label. */
  index: number;
  /** What a block takes and gives. */
  block?: Signature;
};

type Decoder = (reader: Reader, indexes: Indexes, into: Instruction) => unknown;

const KINDS = new Map<number, { pushes: number; decode: Decoder | undefined }>();

export const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

function define(ops: number[], pushes: number, decode?: Decoder): void {
  for (const op of ops) KINDS.set(op, { pushes, decode });
}

const index: Decoder = (reader, _, into) => {
  into.index = reader.unsigned();
};
const twoIndexes: Decoder = (reader) => [reader.unsigned(), reader.unsigned()];
const skip = (length: number) => (reader: Reader) => reader.take(length);

function address(reader: Reader): void {
  if (reader.unsigned() >= 64) refuse("more than one memory");
  reader.unsigned();
}

const blockType: Decoder = (reader, { types }, into) => {
  const isValueType = reader.peek() >> 6 === 1 && reader.peek() !== EMPTY;
  // As a number, `EMPTY` is negative.
  const results = isValueType ? [readValueType(reader)] : [];
  into.block = (isValueType ? undefined : types[reader.signed()]) ?? { params: [], results };
  checkValues(into.block.params);
};

const calls =
  (list: "functions" | "types"): Decoder =>
  (reader, indexes, into) => {
    into.index = reader.unsigned();
    const { params, results } = indexes[list][into.index]!;
    into.pushes += results.length - params.length;
    if (list === "types") reader.unsigned();
  };

define([OP.unreachable, 0x01, OP.else, OP.end, OP.return, OP.catchAll, 0xd1], 0);
define([OP.block, OP.loop, OP.try], 0, blockType);
define([OP.if], -1, blockType);
define([OP.catch], 0, (reader, { tags }, into) => {
  into.pushes = tags[reader.unsigned()]!.params.length;
});
define([OP.throw, OP.rethrow, OP.br, OP.delegate, OP.localTee, OP.tableGet, OP.memoryGrow, 0xfc09, 0xfc0d], 0, index);
define([OP.brIf, OP.localSet, OP.globalSet, OP.tableGrow], -1, index);
define([OP.brTable], -1, (reader, _, into) => {
  for (let left = reader.unsigned(); left >= 0; left--) into.index = Math.max(into.index, reader.unsigned());
});
define([OP.call, OP.returnCall], 0, calls("functions"));
define([OP.callIndirect, OP.returnCallIndirect], -1, calls("types"));
define([0x1b], -2);
define([OP.selectTyped], -2, (reader) => reader.list(readValueType));
define([OP.localGet, OP.globalGet, OP.memorySize, OP.i32Const, OP.i64Const, OP.refFunc, OP.tableSize], 1, index);
define([OP.tableSet], -2, index);
define([OP.f32Const], 1, skip(4));
define([OP.f64Const], 1, skip(8));
define([OP.refNull], 1, readValueType);

// Loads and stores.
define(range(0x28, 0x35), 0, address);
define(range(0x36, 0x3e), -2, address);
define([OP.memoryFill, OP.tableFill], -3, index);
define([OP.memoryInit, OP.memoryCopy, OP.tableInit, OP.tableCopy], -3, twoIndexes);

// Arithmetic of one operand, and then those that take two, with `drop`.
define([...range(0x45, 0xc4), ...range(0xfc00, 0xfc07)], 0);
define([0x1a, ...range(0x46, 0x4f), ...range(0x51, 0x66), ...range(0x6a, 0x78), ...range(0x7c, 0x8a)], -1);
define([...range(0x92, 0x98), ...range(0xa0, 0xa6)], -1);

// SIMD, of which only the constant adds to the stack.
define(range(0xfd00, 0xfdff), 0);
define([...range(0xfd00, 0xfd0a), 0xfd5c, 0xfd5d], 0, address);
define([0xfd0b], -2, address);
define([OP.v128Const], 1, skip(16));
define([0xfd0d], -1, skip(16));
define(range(0xfd15, 0xfd22), 0, skip(1));
define(range(0xfd54, 0xfd5b), -1, (reader) => [address(reader), reader.byte()]);

const PREFIXED: Record<number, string> = { 252: "a newer instruction", 253: "relaxed SIMD", 254: "threads" };

/** The code must be valid. An instruction that is not known here is refused, never passed over. */
export function readInstruction(reader: Reader, indexes: Indexes): Instruction {
  const from = reader.at;
  const first = reader.byte();
  const number = first in PREFIXED ? reader.unsigned() : undefined;
  const op = number === undefined ? first : number < 256 ? first * 256 + number : -1;
  const { pushes, decode } = KINDS.get(op) ?? refuse(PREFIXED[first] ?? NEWER_REFERENCES);
  const instruction: Instruction = { op, from, to: from, pushes, index: 0 };
  decode?.(reader, indexes, instruction);
  instruction.to = reader.at;
  return instruction;
}
