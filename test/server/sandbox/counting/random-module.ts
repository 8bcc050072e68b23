import seedrandom from "seedrandom";
import { nameOf, positive, unsigned } from "../../../../server/sandbox/counting/binary.ts";
import { OP, range } from "../../../../server/sandbox/counting/instructions.ts";
import { assemble, F32, F64, I32, I64, signature, V128 } from "../../../support/wasm.ts";

const TYPES = [I32, I64, F32, F64, V128];
const FUNCTIONS = 4;
/** Each function takes two `i32`. Its locals are one of each type, and then a counter for each depth of loop. */
const LOCALS = [...TYPES, I32, I32, I32, I32, I32];
const localOf = (type) => 2 + TYPES.indexOf(type);
const simd = (number) => [0xfd, ...unsigned(number)];

/** By the type that they give: operators, and what they take. None shows the bits of a NaN. */
const OPERATORS = {
  [I32]: [
    [[0x45, 0x67, 0x68, 0x69, 0xc0, 0xc1], I32],
    [[...range(0x46, 0x4f), ...range(0x6a, 0x6c), ...range(0x71, 0x78)], I32, I32],
    [[0x50, 0xa7], I64],
    [range(0x51, 0x5a), I64, I64],
    [range(0x5b, 0x60), F32, F32],
    [range(0x61, 0x66), F64, F64],
    [
      [
        [0xfc, 2],
        [0xfc, 3],
      ],
      F64,
    ],
    [[simd(0x53), simd(0xa4), [...simd(0x1b), 3], [...simd(0x15), 11]], V128],
  ],
  [I64]: [
    [[0xac, 0xad], I32],
    [[...range(0x7c, 0x7e), ...range(0x83, 0x8a)], I64, I64],
    [[[0xfc, 4]], F32],
  ],
  [F32]: [
    [range(0x8b, 0x91), F32],
    [range(0x92, 0x97), F32, F32],
    [[0xb2], I32],
    [[0xb6], F64],
  ],
  [F64]: [
    [range(0x99, 0x9f), F64],
    [range(0xa0, 0xa5), F64, F64],
    [[0xb9], I64],
    [[0xbb], F32],
  ],
  [V128]: [
    [[simd(0x11)], I32],
    [[simd(0xae), simd(0xb5), simd(0x51), [...simd(0x0d), ...range(8, 23)]], V128, V128],
    [[...range(0xe4, 0xe9).map((op) => [...simd(op), ...simd(0xf8)]), [...simd(0xf3), ...simd(0xfc)]], V128, V128],
  ],
};

const LOADS = { [I32]: [0x28], [I64]: [0x29], [F32]: [0x2a], [F64]: [0x2b], [V128]: simd(0) };

/** A valid module that ends, with every kind of branch, call and throw. It exports `main`, `memory` and `sum`. */
export function randomModule(seed) {
  const random = seedrandom.alea(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const bytes = (count) => Array.from({ length: count }, () => pick([0, 0, 0x0b, 0x3f, 0x7f, 0xff, below(256)]));
  const small = (most) => [OP.i32Const, ...positive(below(most))];

  /** `labels` has what a branch to each open block takes, innermost first: a type, 0 for nothing, or `null` for a loop. */
  function writer(self, labels, depth) {
    const within = (...added) => writer(self, [...added, ...labels], depth - 1);
    const operand = (type) => within().value(type);
    const masked = (mask) => [...operand(I32), OP.i32Const, ...positive(mask), 0x71];
    const callee = () => self + 1 + below(FUNCTIONS - self - 1);
    const canCall = self < FUNCTIONS - 1;
    const args = () => [...operand(I32), ...operand(I32)];

    function value(type) {
      const constants = {
        [I32]: () => small(300),
        [I64]: () => [OP.i64Const, ...positive(below(2 ** 50))],
        [F32]: () => [OP.f32Const, ...bytes(4)],
        [F64]: () => [OP.f64Const, ...bytes(8)],
        [V128]: () => [...simd(0x0c), ...bytes(16)],
      };
      const leaves = [constants[type], () => [OP.localGet, type === I32 ? below(3) : localOf(type)]];
      if (depth <= 0) return pick(leaves)();
      const operation = () => {
        const [ops, ...takes] = pick(OPERATORS[type]);
        return [...takes.flatMap(operand), pick(ops)].flat();
      };
      const body = () => [...within(type).statements(), ...within(type).value(type)];
      return pick([
        ...[...leaves, operation, operation, operation, operation],
        () => [...masked(1023), ...LOADS[type], 0, below(100)],
        () => [...operand(type), ...operand(type), ...operand(I32), OP.selectTyped, 1, type],
        () => [OP.block, type, ...body(), OP.end],
        () => [...operand(I32), OP.if, type, ...body(), OP.else, ...body(), OP.end],
        ...(type === I32 ? wholeNumbers(body) : []),
      ])();
    }

    function wholeNumbers(body) {
      return [
        () => [...small(2), OP.memoryGrow, 0],
        () => [OP.try, I32, ...body(), OP.catch, 0, OP.end],
        // A block that takes its operands from outside.
        () => [...args(), OP.block, 0, 0x6b, OP.end],
        ...(canCall ? [() => [...args(), OP.call, callee()]] : []),
        ...(canCall ? [() => [...args(), OP.i32Const, callee(), OP.callIndirect, 0, 0]] : []),
      ];
    }

    function branch() {
      const target = pick(labels.flatMap((type, label) => (type === null ? [] : label)));
      const type = labels[target];
      const alike = labels.flatMap((other, label) => (other === type ? label : []));
      const carried = type ? operand(type) : [];
      return pick([
        () => [...carried, ...masked(1), OP.brIf, target, ...(type ? [0x1a] : [])],
        () => [...carried, ...masked(3), OP.brTable, 2, pick(alike), pick(alike), target],
        () => [...carried, OP.br, target],
      ])();
    }

    function leave() {
      const inner = writer(self, [0, ...labels], 1);
      const exits = [[OP.return], [OP.throw, 0], [...small(2), 0x6e, 0x1a]];
      if (canCall) exits.push([...small(9), OP.returnCall, callee()]);
      return [...masked(3), 0x45, OP.if, 0x40, ...inner.value(I32), ...pick(exits), OP.end];
    }

    function loop() {
      const counter = 2 + TYPES.length + labels.filter((type) => type === null).length;
      const again = [OP.localGet, counter, OP.i32Const, 1, OP.i32Sub, OP.localTee, counter, OP.brIf, 0];
      return [
        OP.i32Const,
        1 + below(4),
        OP.localSet,
        counter,
        OP.loop,
        0x40,
        ...within(null).statements(),
        ...again,
        OP.end,
      ];
    }

    function statement() {
      const type = pick(TYPES);
      const simple = [
        () => [...operand(type), OP.localSet, localOf(type)],
        () => [OP.globalGet, 0, ...operand(I32), 0x6a, OP.i32Const, 31, 0x6c, OP.globalSet, 0],
        () => [...masked(1023), ...operand(I64), 0x37, 0, below(100)],
        () => [...masked(1023), ...operand(V128), ...simd(0x5a), 0, 0, below(4)],
        () => [
          ...masked(1023),
          ...masked(255),
          ...masked(255),
          ...pick([
            [0xfc, 10, 0, 0],
            [0xfc, 11, 0],
          ]),
        ],
      ];
      if (depth <= 0) return pick(simple)();
      const body = () => within(0).statements();
      return pick([
        ...[...simple, branch, leave, loop, loop],
        () => [OP.block, 0x40, ...body(), OP.end],
        () => [...operand(I32), OP.if, 0x40, ...body(), OP.end],
        () => [OP.try, 0x40, ...body(), OP.catchAll, ...body(), ...pick([[], [OP.rethrow, 0]]), OP.end],
        () => [OP.try, 0x40, ...body(), OP.delegate, 0],
      ])();
    }

    return { value, statements: () => Array.from({ length: 1 + below(2) }, statement).flat() };
  }

  const functions = range(0, FUNCTIONS - 1).map((self) => {
    const { statements, value } = writer(self, [I32], 3);
    return { name: self === 0 && "main", locals: LOCALS, code: [...statements(), ...statements(), ...value(I32)] };
  });
  return assemble([signature([I32, I32], [I32]), signature([I32], [])], functions, {
    table: [[0x70, 0, FUNCTIONS]],
    element: [[0, OP.i32Const, 0, OP.end, FUNCTIONS, ...range(0, FUNCTIONS - 1)]],
    tag: [[0, 1]],
    global: [[I32, 1, OP.i32Const, 1, OP.end]],
    export: [
      [...nameOf("memory"), 2, 0],
      [...nameOf("sum"), 3, 0],
    ],
  });
}
