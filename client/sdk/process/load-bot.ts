import { realpathSync } from "node:fs";
import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { InputError } from "../../../shared/errors.ts";
import type { Bot } from "../bot.ts";

/** Imports a user's file, which may be TypeScript and may import "ringside" without having installed it. */
export function importUserModule(file: string, standIn = file): Promise<Record<string, unknown>> {
  const url = pathToFileURL(realpathSync(file)).href;
  // Naming the file also makes it an ES module, whatever package.json lies above it.
  register("./hooks.js", import.meta.url, { data: { [url]: standIn } });
  return import(url);
}

export async function loadBot(file: string, standIn?: string): Promise<Bot> {
  const bot = (await importUserModule(file, standIn)).default as Partial<Bot> | undefined;
  if (typeof bot?.act === "function") return bot as Bot;
  throw new InputError(
    `${file} must "export default { act(view, context) }"; a script that speaks the protocol itself is given as a command, "node ${file}".`,
  );
}
