import { register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../../../shared/errors.ts";
import type { Bot } from "../bot.ts";

let registered = false;

/** Imports a user's file, which may be TypeScript and may import "ringside" without having installed it. */
export function importUserModule(file: string): Promise<Record<string, unknown>> {
  if (!registered) register("./hooks.js", import.meta.url);
  registered = true;
  return import(pathToFileURL(resolve(file)).href);
}

export async function loadBot(file: string): Promise<Bot> {
  const bot = (await importUserModule(file)).default as Partial<Bot> | undefined;
  if (typeof bot?.act === "function") return bot as Bot;
  throw new InputError(
    `${file} must "export default { act(view, context) }"; a script that speaks the protocol itself is given as a command, "node ${file}".`,
  );
}
