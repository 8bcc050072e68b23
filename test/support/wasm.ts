import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../server/paths.ts";
import { nameOf, unsigned, Writer } from "../../server/sandbox/counting/binary.ts";
import { CountedInstance } from "../../server/sandbox/counting/counted-instance.ts";
import { ModuleParts } from "../../server/sandbox/counting/module.ts";
import { rewrite } from "../../server/sandbox/counting/rewrite.ts";
import { scratch } from "./cli.ts";
import { pathOf } from "./needs.ts";

export const [I32, I64, F32, F64, V128] = [0x7f, 0x7e, 0x7d, 0x7c, 0x7b];

export const CLANG = { name: "clang for WebAssembly", isThere: ["clang", "wasm-ld"].every(pathOf) };

/** Builds `bot.c`, with the starter's header at hand. */
export function buildC(source, flags = ["-O2", "-g"]) {
  const cwd = scratch({ "bot.c": source });
  const include = `-I${packagePath("client/starters/c")}`;
  execFileSync("clang", ["--target=wasm32-wasi", include, ...flags, "bot.c", "-o", "bot.wasm"], { cwd });
  return readFileSync(join(cwd, "bot.wasm"));
}

const list = (items) => [...unsigned(items.length), ...items.flat()];

export const signature = (params, results) => [0x60, ...list(params), ...list(results)];

/** Each function is `{ type, locals, code, name }`, and is exported if it has a name. `more` has sections as lists. */
export function assemble(types, functions, more = {}) {
  const module = new ModuleParts(new Uint8Array());
  const imported = more.import?.length ?? 0;
  const bodyOf = ({ locals = [], code }) => [...list(locals.map((type) => [1, type])), ...code, 0x0b];
  const sections = {
    memory: [[1, 1, 4]],
    ...more,
    type: types,
    function: functions.map(({ type = 0 }) => [type]),
    code: functions.map((one) => new Writer().sized(bodyOf(one)).bytes),
    export: [
      ...functions.flatMap(({ name }, at) => (name ? [[...nameOf(name), 0, imported + at]] : [])),
      ...(more.export ?? []),
    ],
  };
  for (const [name, items] of Object.entries(sections)) module.append(name, items);
  return module.toBytes();
}

/** An instance that throws "spent" or "too deep", and whose memory may have four pages. */
export function counted(bytes, budget = 1e9) {
  const stop = (why) => () => {
    throw new Error(why);
  };
  const hooks = { spent: stop("spent"), tooDeep: stop("too deep"), mayGrow: (total) => total <= 4 * 65_536 };
  const instance = new CountedInstance(new WebAssembly.Module(rewrite(bytes)), {}, hooks);
  instance.left = budget;
  instance.start();
  return { counter: instance, exports: instance.instance.exports, used: () => budget - instance.left };
}
