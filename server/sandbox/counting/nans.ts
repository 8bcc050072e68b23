// Which NaN an operation gives differs between processors and compilers, so each is replaced by the same one.
import { TYPE } from "./features.ts";
import { EMPTY, OP, range } from "./instructions.ts";

type Remedy = { type: number; code(local: number[]): number[] };

const NAN_32 = [0, 0, 0xc0, 0x7f];
const NAN_64 = [0, 0, 0, 0, 0, 0, 0xf8, 0x7f];

/** A branch that is never taken costs less than a `select`, which the next operation would have to wait for. */
const scalar = (type: number, differs: number, nan: number[]): Remedy => ({
  type,
  code: (local) => {
    const get = [OP.localGet, ...local];
    return [OP.localTee, ...local, ...get, differs, OP.if, EMPTY, ...nan, OP.localSet, ...local, OP.end, ...get];
  },
});

const SIMD = 0xfd;
const BITSELECT = 0x52;

const vector = (equals: number, nans: number[]): Remedy => ({
  type: TYPE.v128,
  code: (local) => {
    const get = [OP.localGet, ...local];
    return [OP.localTee, ...local, SIMD, OP.v128Const & 0xff, ...nans, ...get, ...get, SIMD, equals, SIMD, BITSELECT];
  },
});

/** Rounding, roots, the four operations, min, max and changes of width. `abs`, `neg` and `copysign` only move bits. */
const FAMILIES: [ops: number[], remedy: Remedy][] = [
  [[...range(0x8d, 0x97), 0xb6], scalar(TYPE.f32, OP.f32Ne, [OP.f32Const, ...NAN_32])],
  [[...range(0x9b, 0xa5), 0xbb], scalar(TYPE.f64, OP.f64Ne, [OP.f64Const, ...NAN_64])],
  [[0xfd5e, ...range(0xfd67, 0xfd6a), ...range(0xfde3, 0xfde9)], vector(0x41, Array(4).fill(NAN_32).flat())],
  [[0xfd5f, 0xfd74, 0xfd75, 0xfd7a, 0xfd94, ...range(0xfdef, 0xfdf5)], vector(0x47, [...NAN_64, ...NAN_64])],
];

const REMEDIES = new Map(FAMILIES.flatMap(([ops, remedy]) => ops.map((op) => [op, remedy] as const)));

/** Scalar arithmetic and comparisons, to which all NaNs are alike. */
const BLIND = new Set([...FAMILIES[0]![0], ...FAMILIES[1]![0], ...range(0x5b, 0x66)]);

/** What must come between two instructions, if anything. It needs a local of its `type`. */
export function nanRemedy(op: number, nextOp: number): Remedy | undefined {
  return BLIND.has(nextOp) ? undefined : REMEDIES.get(op);
}
