import { createHash } from "node:crypto";
import { nameOf, unsigned } from "../../counting/binary.ts";
import { KIND, ModuleParts } from "../../counting/module.ts";
import { rewrite } from "../../counting/rewrite.ts";
import { BUILD_SHA256, COLLECT_FUNCTION } from "./layout.ts";

/** Also exports what `allocator.wat` needs. */
export function countedQuickJs(published: Uint8Array): Uint8Array {
  if (createHash("sha256").update(published).digest("hex") !== BUILD_SHA256) {
    throw new Error("This is not the build of QuickJS that layout.ts describes.");
  }
  const module = new ModuleParts(published);
  module.append("export", [
    [...nameOf("functions"), KIND.table, 0],
    [...nameOf("collect"), KIND.function, ...unsigned(COLLECT_FUNCTION)],
  ]);
  return rewrite(module.toBytes());
}
