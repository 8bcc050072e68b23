import { expect, test } from "vitest";
import { stripTypes } from "../../../../client/sdk/source/strip-types.ts";
import { fixture, open } from "../../../server/sandbox/javascript/support.ts";
import { ringside, scratch } from "../../../support/cli.ts";

test.each([
  ["namespace A { export const x = 1, { y } = { y: x + 1 }; const z = 3 }", "A", { x: 1, y: 2 }],
  [
    "namespace A { export let n = 0, up = () => ++n; export function get() { return { n } } }",
    "[A.up(), ++A.n, A.get()]",
    [1, 2, { n: 2 }],
  ],
  [
    "namespace A { export let n = 1; export const f = (n) => n, g = () => { { var n = 5 } return n } }",
    "[A.f(3), A.g()]",
    [3, 5],
  ],
  [
    "namespace A { export let n; ({ n = 4 } = {}); export const o = { n: 1, m: { n: 2 }.n } }",
    "A",
    { n: 4, o: { n: 1, m: 2 } },
  ],
  [
    "namespace A { export const f = () => g() + y }\nnamespace A { export function g() { return 1 } export const y = 2 }",
    "A.f()",
    3,
  ],
  [
    "namespace A.B.C { export const x = 1 } namespace A { export namespace B { export const y = C.x } }",
    "A",
    { B: { C: { x: 1 }, y: 1 } },
  ],
  [
    "module A { export interface I { x: 1 } export type T = 1; export declare const d; export enum E { X } export class C {} }",
    "Object.keys(A)",
    ["E", "C"],
  ],
  [
    "export class A {}\nexport namespace A { export const A = 1 }\nfunction f() {}\nnamespace f { export const x = 2 }",
    "[A.A, f.x]",
    [1, 2],
  ],
  [
    "namespace T { export type X = 1 } declare namespace D { const x: 1 } declare global { var g: 1 }",
    "[typeof T, typeof D]",
    ["undefined", "undefined"],
  ],
  [
    "namespace A { export const x = 1 } import y = A.x; export import z = A.x; namespace B { export import w = A.x }",
    "[y, z, B]",
    [1, 1, { w: 1 }],
  ],
  ["enum A { A, /* , */ 'b c' = A + 2, // one\n D, }", "A", { 0: "A", 2: "b c", 3: "D", A: 0, "b c": 2, D: 3 }],
  ["export enum A { X = (1) }\nexport enum A { Y = (X + 1) }", "A.Y", 2],
  ["enum A { X = 'x', Y = X, Z = `z`, W = X + 1 }", "A", { X: "x", Y: "x", Z: "z", W: "x1" }],
  ["declare const enum A { X = 1 } let b; { enum B { X } } { enum B { Y } b = B }", "[A.X, b]", [1, { 0: "Y", Y: 0 }]],
  ["let a = Math.abs\ninterface I {}\n(0)\nlet b = 1\ntype T = 1\n;[2].length", "[typeof a, b]", ["function", 1]],
  ["class A { private x = 1\n private ['y'] = 2\n public *g() {} }", "{ ...new A() }", { x: 1, y: 2 }],
  ["function f() { return <any>\n 5 }", "f()", 5],
  ["const a: number = 1 + 2 as number * 2, b = a ? (a) : c => c", "[a, b]", [6, 6]],
  ["const x = 1, w = { n: 5 }, y = 7", "[x < w.n, y > (2), x < 0, y >\n x]", [true, true, false, true]],
  [
    "const first = (a) => a[0]; class P {}",
    "[new Array<number>(2).length, first<P>([3]), first<string>(['a'])]",
    [2, 3, "a"],
  ],
])("%s", async (source, value, expected) => {
  const text = `${source}\nexport default ${value};`;
  const compiled = stripTypes(text);
  expect(compiled.split("\n")).toHaveLength(text.split("\n").length);
  expect((await import(`data:text/javascript,${encodeURIComponent(compiled)}`)).default).toEqual(expected);
});

test.each([
  ["bot-namespace.ts", "bot.ts", ""],
  ["bot-comparison.js", "bot.js", "[true, true]\n"],
  ["bot-comparison.js", "bot.ts", "[true, true]\n"],
])("%s plays as %s, in the sandbox and outside it", async (name, file, log) => {
  const files = { [file]: fixture(name) };
  const sandbox = open(files);
  expect([(await sandbox.turn()).action, sandbox.log]).toEqual(["EAT", log]);
  const { stderr } = await ringside(["match", "maze", "--bot", file, "--rounds", "1"], { cwd: scratch(files) });
  expect(stderr).toBe(log && "[bot] [ true, true ]\n");
});
