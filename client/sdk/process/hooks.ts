// Module hooks for users' files. Sucrase keeps line numbers, and needs no binary of its own.
import { readFile } from "node:fs/promises";
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";

export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier, /^ringside(\/|$)/.test(specifier) ? { ...context, parentURL: import.meta.url } : context);

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith("file:") || !/\.m?ts$/.test(new URL(url).pathname)) return next(url, context);
  const filePath = fileURLToPath(url);
  const { transform } = await import("sucrase");
  const { code } = transform(await readFile(filePath, "utf8"), {
    transforms: ["typescript"],
    disableESTransforms: true,
    filePath,
  });
  return { format: "module", source: code, shortCircuit: true };
};
