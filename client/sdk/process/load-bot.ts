import { readFileSync, realpathSync } from "node:fs";
import nodeModule from "node:module";
import { basename } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "../../../shared/errors.ts";
import type { Bot } from "../bot.ts";

/** Node has `registerHooks` from 22.15, and deprecates `register`, which starts a thread for the hooks, in 26. */
const { register, registerHooks } = nodeModule as typeof nodeModule & { registerHooks?: (hooks: object) => void };
let isHooked = false;

async function hook(standIns: Record<string, string>): Promise<void> {
  if (!registerHooks) return register("./hooks.js", import.meta.url, { data: standIns });
  const { initialize, resolve, load } = await import("./hooks.ts");
  initialize(standIns);
  if (!isHooked) registerHooks({ resolve, load });
  isHooked = true;
}

/** Imports a user's file, which may be TypeScript and may import "ringside" without having installed it. */
export async function importUserModule(file: string, standIn = file): Promise<Record<string, unknown>> {
  const url = pathToFileURL(realpathSync(file)).href;
  // Naming the file also makes it an ES module, whatever package.json lies above it.
  await hook({ [url]: standIn });
  try {
    return await import(url);
  } catch (error) {
    if (error instanceof SyntaxError) await findMistake(file, url, standIn);
    throw error;
  }
}

/** Node does not say where a syntax error is, so a parser that does reads the file and those that it imports. */
async function findMistake(file: string, url: string, standIn: string): Promise<void> {
  const [{ checkFile }, { findOwn }] = await Promise.all([import("../source/compile-file.ts"), import("./hooks.ts")]);
  const urls = new Set([url]);
  for (const next of urls) {
    const [name, path] = next === url ? [file, standIn] : [fileURLToPath(next), fileURLToPath(next)];
    for (const specifier of checkFile(readFileSync(path, "utf8"), name)) {
      const own = specifier.startsWith(".") && findOwn(specifier, next);
      if (own && /\.m?[jt]s$/.test(own)) urls.add(new URL(own, next).href);
    }
  }
}

export async function loadBot(file: string, standIn?: string): Promise<Bot> {
  const bot = (await importUserModule(file, standIn)).default as Partial<Bot> | undefined;
  if (typeof bot?.act === "function") return bot as Bot;
  throw new InputError(
    `${file} must "export default { act(view, context) }"; a script that speaks the protocol itself is given as a command, such as "node ${basename(file)}".`,
  );
}
