import { expect, test } from "vitest";
import { nameOf, positive, unsigned } from "../../../../server/sandbox/counting/binary.ts";
import { OP } from "../../../../server/sandbox/counting/instructions.ts";
import { ModuleParts } from "../../../../server/sandbox/counting/module.ts";
import { rewrite } from "../../../../server/sandbox/counting/rewrite.ts";
import { assemble, counted, F32, F64, I32, I64, signature } from "../../../support/wasm.ts";

const [NOTHING, DROP, EMPTY] = [signature([], []), 0x1a, 0x40];
const i32 = (value) => [OP.i32Const, ...positive(value)];
const only = (code, more = {}) => assemble([NOTHING], [{ name: "main", code, ...more }], more.sections);
const forever = (code) => [OP.loop, EMPTY, ...code, OP.br, 0, OP.end];

function costOf(code, more) {
  const { exports, used } = counted(only(code, more));
  exports.main();
  return used();
}

test.each([
  ["each instruction counts as one", [...i32(1), ...i32(2), OP.i32Sub, DROP], 4],
  ["a branch that is not taken is free", [...i32(0), OP.if, EMPTY, ...i32(1), DROP, OP.end], 2],
  ["what follows a branch out of the function is free", [...i32(1), OP.brIf, 0, ...i32(1), DROP], 2],
  ["filling memory counts by its length", [...i32(0), ...i32(0), ...i32(8000), 0xfc, 11, 0], 3 + 20 + 1000],
  ["so does growing it", [...i32(2), OP.memoryGrow, 0, DROP], 2 + 1000 + 16_384],
])("%s", (_, code, cost) => expect(costOf(code)).toBe(cost));

test("a loop counts each pass, and a caught throw counts too", () => {
  const pass = [OP.localGet, 0, ...i32(1), OP.i32Sub, OP.localTee, 0, OP.brIf, 0];
  expect(costOf([...i32(100), OP.localSet, 0, OP.loop, EMPTY, ...pass, OP.end], { locals: [I32] })).toBe(502);
  const caught = [OP.try, EMPTY, OP.throw, 0, OP.catchAll, ...i32(1), DROP, OP.end];
  expect(costOf(caught, { sections: { tag: [[0, 0]] } })).toBe(10_002);
});

test.each([
  ["an empty loop", forever([]), "spent"],
  ["tail calls", [OP.returnCall, 0], "spent"],
  ["a loop of fills", forever([...i32(0), ...i32(0), ...i32(65_536), 0xfc, 11, 0]), "spent"],
  ["recursion", [OP.call, 0], "too deep"],
])("%s without end is stopped", (_, code, why) => {
  const { exports, counter } = counted(only(code), 10_000_000);
  // This thread's own stack is smaller than a sandbox's.
  counter.instance.exports["ringside:stack"].value = 100_000;
  expect(exports.main).toThrow(why);
});

test("the start function is counted, and runs only when it is asked to", () => {
  const module = new ModuleParts(only(forever([])));
  module.sections.set("start", Uint8Array.of(0));
  expect(() => counted(module.toBytes(), 1000)).toThrow("spent");
});

test("every NaN that arithmetic gives has the same bits, and one that is only moved keeps its own", () => {
  const odd = [OP.f32Const, 1, 0, 0xc0, 0xff];
  const zero = [OP.f64Const, ...Array(8).fill(0)];
  const { exports } = counted(
    assemble(
      [signature([], [I32]), signature([], [I64])],
      [
        { name: "moved", code: [...odd, OP.localTee, 0, 0xbc], locals: [F32] },
        { name: "added", code: [...odd, ...odd, 0x92, 0xbc] },
        { name: "lanes", code: [...odd, 0xfd, 0x13, 0xfd, 0xe3, 1, 0xfd, 0x1b, 2] },
        { name: "divided", type: 1, code: [...zero, OP.localTee, 0, OP.localGet, 0, 0xa3, 0xbd], locals: [F64] },
      ],
    ),
  );
  expect([exports.moved() >>> 0, exports.added(), exports.lanes()]).toEqual([0xffc00001, 0x7fc00000, 0x7fc00000]);
  expect(exports.divided()).toBe(0x7ff8000000000000n);
});

test("a table cannot grow without bound", () => {
  const code = [OP.refNull, 0x70, ...i32(5000), 0xfc, 15, 0];
  const { exports } = counted(assemble([signature([], [I32])], [{ name: "main", code }], { table: [[0x70, 0, 1]] }));
  expect(exports.main()).toBe(-1);
});

test.each([
  ["the global that the counter will be", only([OP.i64Const, 63, OP.globalSet, 0]), "no WebAssembly module"],
  ["the table that the hooks will be in", only([...i32(0), OP.callIndirect, 0, 0]), "no WebAssembly module"],
  ["a local that will be added", only([OP.i64Const, 63, OP.localSet, 0]), "no WebAssembly module"],
  ["shared memory", only([], { sections: { memory: [[3, 1, 1]] } }), "threads"],
  ["an atomic fence", only([0xfe, 3, 0]), "threads"],
  ["a huge table", only([], { sections: { table: [[0x70, 0, ...unsigned(1e6)]] } }), "100,000 entries"],
  ["relaxed SIMD", only([...i32(0), 0xfd, 0x11, 0xfd, 0x81, 2, DROP]), /relaxed SIMD|no WebAssembly module/],
  ["a function of 10,001 blocks", only(Array(10_001).fill([OP.block, EMPTY, OP.end]).flat()), "too large"],
  ["a component", Uint8Array.of(0, 0x61, 0x73, 0x6d, 13, 0, 1, 0), "preview 2"],
  ["text", Uint8Array.from(nameOf("int main")), "no WebAssembly module"],
])("a module with %s is refused", (_, bytes, cause) => expect(() => rewrite(bytes)).toThrow(cause));
