// Module hooks for users' files. Sucrase keeps line numbers, and needs no binary of its own.
import { readFile } from "node:fs/promises";
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";

export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier, /^ringside(\/|$)/.test(specifier) ? { ...context, parentURL: import.meta.url } : context);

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

async function stripTypes(text: string, filePath: string): Promise<string> {
  const { transform } = await import("sucrase");
  return transform(text, { transforms: ["typescript"], disableESTransforms: true, filePath }).code;
}
