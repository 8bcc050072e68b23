// Module hooks for users' files. None waits for `next`, so they serve both `register` and `registerHooks`.
import { readFileSync, statSync } from "node:fs";
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFile, isTypeScript } from "../source/compile-file.ts";

const isFile = (url: URL) => url.protocol === "file:" && statSync(url, { throwIfNoEntry: false })?.isFile();

export const resolve: ResolveHook = (specifier, context, next) => {
  if (/^ringside(\/|$)/.test(specifier)) return next(specifier, { ...context, parentURL: import.meta.url });
  const { parentURL, conditions } = context;
  if (!specifier.startsWith(".") || !parentURL?.startsWith("file:") || isRequire(conditions)) {
    return next(specifier, context);
  }
  // The helper is left out of a zip, and of a folder's copy.
  if (specifier.endsWith("/ringside.mjs") && !isFile(new URL(specifier, parentURL)))
    return resolve("ringside", context, next);
  return next(findOwn(specifier, parentURL) ?? specifier, context);
};

/** Editors write an import of paths.ts as "./paths" or "./paths.js". */
export const findOwn = (specifier: string, parentURL: string) =>
  [specifier, `${specifier.replace(/\.js$/, "")}.ts`].find((one) => isFile(new URL(one, parentURL)));

/** `registerHooks` also sees `require`, which has its own way to find files. Some Nodes give it a set. */
const isRequire = (conditions: Iterable<string> = []) => [...conditions].includes("require");

/** By a module's URL, the file to read in its place. */
const standIns: Record<string, string> = {};

export function initialize(given: typeof standIns): void {
  Object.assign(standIns, given);
}

export const load: LoadHook = (url, context, next) => {
  const filePath = url.startsWith("file:") ? fileURLToPath(url) : "";
  if (!isTypeScript(filePath) && !standIns[url]) return next(url, context);
  const text = readFileSync(standIns[url] ?? filePath, "utf8").replace(/^\uFEFF/, "");
  return { format: "module", source: compileFile(text, filePath), shortCircuit: true };
};
