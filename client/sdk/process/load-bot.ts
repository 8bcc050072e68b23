import { readFileSync, realpathSync } from "node:fs";
import nodeModule from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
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
    // Node does not say where a syntax error is, so a parser that does is asked.
    if (error instanceof SyntaxError) {
      (await import("../source/compile-file.ts")).checkFile(readFileSync(standIn, "utf8"), file);
    }
    throw error;
  }
}

export async function loadBot(file: string, standIn?: string): Promise<Bot> {
  const bot = (await importUserModule(file, standIn)).default as Partial<Bot> | undefined;
  if (typeof bot?.act === "function") return bot as Bot;
  throw new InputError(
    `${file} must "export default { act(view, context) }"; a script that speaks the protocol itself is given as a command, such as "node ${basename(file)}".`,
  );
}
