import { StringDecoder } from "node:string_decoder";
import type { QuickJSHandle } from "quickjs-emscripten-core";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { piecesOf } from "../../hashing.ts";
import type { Engine } from "./engine/engine.ts";
import { HOST_COSTS } from "./limits.ts";
import { bundle } from "./modules.ts";

/** Gives the bot Node's way to read its own files. Returns the exports of each module that it can then import. */
export function offerFiles({ vm, instructions }: Engine, { files }: BotCode, hidden: QuickJSHandle) {
  const contents = [...files.values()];
  const fileAt = (index: QuickJSHandle) => contents[vm.getNumber(index)] ?? new Uint8Array();

  function decode(bytes: Uint8Array, encoding: QuickJSHandle) {
    const name = vm.getString(encoding);
    instructions.charge(HOST_COSTS.call + (bytes.length + name.length) * HOST_COSTS.character);
    // In pieces, since the host's heap is no part of the bot's memory.
    const decoder = new StringDecoder(Buffer.isEncoding(name) ? name : "utf8");
    const pieces = [...piecesOf(bytes)].map((piece) => handOver(decoder.write(piece)));
    const [first, ...rest] = [...pieces, handOver(decoder.end())];
    const whole = vm.callMethod(first!, "concat", rest);
    for (const handle of [first!, ...rest]) handle.dispose();
    return whole;
  }

  /** A NUL would end a string on its way in. */
  const handOver = (text: string) =>
    text.includes("\0")
      ? vm.unwrapResult(vm.evalCode(JSON.stringify(text), "text", { type: "global" }))
      : vm.newString(text);

  const calls: Record<string, Parameters<typeof vm.newFunction>[1]> = {
    read(index, from, to) {
      const part = new Uint8Array(fileAt(index).subarray(vm.getNumber(from), vm.getNumber(to)));
      instructions.charge(HOST_COSTS.call + part.length * 2);
      return vm.newArrayBuffer(part.buffer);
    },
    readText: (index, encoding) => decode(fileAt(index), encoding),
    decode: (buffer, encoding) =>
      decode(
        vm.getArrayBuffer(buffer).consume(({ value }) => value.slice()),
        encoding,
      ),
  };

  const host = vm.newObject();
  for (const [name, call] of Object.entries(calls)) vm.setProp(host, name, vm.newFunction(name, call));
  const sizes = vm.newString(JSON.stringify([...files].map(([path, { length }]) => [path, length])));
  const node = vm.unwrapResult(vm.evalCode(`(() => { ${bundle("node")}; return node; })()`, "node"));
  const names = vm.unwrapResult(vm.callMethod(node, "install", [host, sizes, hidden]));
  return JSON.parse(vm.getString(names)) as Record<string, string[]>;
}
