import { readFileSync } from "node:fs";
import type { QuickJSContext, QuickJSHandle, VmCallResult } from "quickjs-emscripten-core";
import { packagePath } from "../../paths.ts";
import { bundle } from "./modules.ts";
import type { Steps } from "./steps.ts";

/** The most that a game's rules may take to load. A bot that has tampered with the globals gains no more, and only once. */
const LOADING_STEPS = 3_000_000;

/**
 * A function for the guest, which gives its `ModelMaker`. The rules are loaded at its first call, so they take no
 * memory from a bot that never asks. That is not counted, as it would stop a bot that first asks late in a turn.
 */
export function offerRules(vm: QuickJSContext, steps: Steps, script: string): QuickJSHandle {
  let loaded: VmCallResult<QuickJSHandle> | undefined;
  return vm.newFunction("loadRules", () => {
    loaded ??= steps.aside(() => vm.evalCode(sourceOf(script), "rules"), LOADING_STEPS);
    return loaded.error ? { error: loaded.error.dup() } : loaded.value.dup();
  });
}

const sourceOf = (script: string) => `(() => {
  ${bundle("model")};
  const { TextEncoder } = model;
  ${readFileSync(packagePath("dist/server/games/plugins/game.js"), "utf8")};
  return model.makerFor((() => { ${script}\n})());
})()`;
