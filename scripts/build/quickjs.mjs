// Builds the sandbox's JavaScript engine: QuickJS as it is published, but counted, and with an allocator beside it.
import { readFileSync, writeFileSync } from "node:fs";
import loadWabt from "wabt";

const BUNDLES = "dist/server/sandbox/bundles";

export async function buildQuickJs() {
  const { countedQuickJs } = await import("../../build/server/sandbox/javascript/engine/build.js");
  const published = readFileSync(new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")));
  writeFileSync(`${BUNDLES}/quickjs.wasm`, countedQuickJs(published));
  const text = readFileSync("server/sandbox/javascript/engine/allocator.wat", "utf8");
  writeFileSync(`${BUNDLES}/allocator.wasm`, (await loadWabt()).parseWat("allocator.wat", text).toBinary({}).buffer);
}
