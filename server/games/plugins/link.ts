import { InputError } from "../../../shared/errors.ts";
import type { PluginFiles } from "./folder.ts";

/** One ES module for the browser, from a plug-in's file and all that it imports. It holds no path. */
export async function linkModule(entry: string): Promise<string> {
  // The bundler is large, and only a plug-in needs it.
  return (await import("./bundle.ts")).bundle(entry);
}

/** The same for `rulesScriptOf`, which needs no copy of the SDK. */
export async function linkScript(entry: string): Promise<string> {
  return (await (await import("./bundle.ts")).bundleOwnFiles(entry)).code;
}

export async function rendererOf({ folder, renderer }: PluginFiles): Promise<string> {
  if (!renderer) throw new InputError(`The plug-in ${folder} has no renderer.ts or renderer.js to show its matches.`);
  return linkModule(renderer);
}
