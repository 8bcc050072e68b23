import { OP } from "./instructions.ts";

// An instruction counts as one, but for these.

/** What the engine does in its own, slower code. */
const FIXED = new Map([
  ...[OP.block, OP.loop, OP.else, OP.end, OP.try, OP.catch, OP.catchAll, OP.delegate].map((op) => [op, 0] as const),
  ...[OP.memoryInit, OP.memoryCopy, OP.memoryFill].map((op) => [op, 20] as const),
  ...[OP.tableGet, OP.tableSet, OP.refFunc].map((op) => [op, 100] as const),
  ...[OP.tableInit, OP.tableCopy, OP.tableFill, OP.tableGrow, OP.memoryGrow].map((op) => [op, 1000] as const),
  ...[OP.throw, OP.rethrow].map((op) => [op, 10_000] as const),
]);

export const costOf = (op: number) => FIXED.get(op) ?? 1;

/** They are cleared on each call. */
export const costOfLocals = (count: number) => Math.floor(count / 16);

const AN_EIGHTH = [OP.i64Const, 3, OP.i64ShrU];
const TIMES_128 = [OP.i64Const, 7, OP.i64Shl];

/** For those whose last operand is a length: the code that turns it into a further cost. */
export const BY_LENGTH = new Map([
  ...[OP.memoryInit, OP.memoryCopy, OP.memoryFill].map((op) => [op, AN_EIGHTH] as const),
  ...[OP.tableInit, OP.tableCopy, OP.tableFill, OP.tableGrow].map((op) => [op, TIMES_128] as const),
]);

/** The same rate for bytes that the host moves or clears. */
export const costOfBytes = (length: number) => Math.floor(length / 8);
