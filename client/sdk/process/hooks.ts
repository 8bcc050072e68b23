// Module hooks for users' files.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { stripTypes } from "./strip-types.ts";

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (/^ringside(\/|$)/.test(specifier)) return next(specifier, { ...context, parentURL: import.meta.url });
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!specifier.startsWith(".")) throw error;
    // Editors write an import of paths.ts as "./paths" or "./paths.js".
    const typed = `${specifier.replace(/\.js$/, "")}.ts`;
    if (existsSync(new URL(typed, context.parentURL))) return next(typed, context);
    throw error;
  }
};

/** By a module's URL, the file to read in its place. */
const standIns: Record<string, string> = {};

export const initialize: InitializeHook<typeof standIns> = (given) => {
  Object.assign(standIns, given);
};

export const load: LoadHook = async (url, context, next) => {
  const filePath = url.startsWith("file:") ? fileURLToPath(url) : "";
  const isTypeScript = /\.m?ts$/i.test(filePath);
  if (!isTypeScript && !standIns[url]) return next(url, context);
  const text = await readFile(standIns[url] ?? filePath, "utf8");
  return { format: "module", source: isTypeScript ? await stripTypes(text, filePath) : text, shortCircuit: true };
};
