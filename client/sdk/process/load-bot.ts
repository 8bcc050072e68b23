import { readFileSync, realpathSync } from "node:fs";
import { register } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../../../shared/errors.ts";
import type { Bot } from "../bot.ts";
import { stripTypes } from "./strip-types.ts";

/** Imports a user's file, which may be TypeScript and may import "ringside" without having installed it. */
export async function importUserModule(file: string, standIn = file): Promise<Record<string, unknown>> {
  const url = pathToFileURL(realpathSync(file)).href;
  // Naming the file also makes it an ES module, whatever package.json lies above it.
  register("./hooks.js", import.meta.url, { data: { [url]: standIn } });
  try {
    return await import(url);
  } catch (error) {
    // Node does not say where a syntax error is, so a parser that does is asked.
    if (error instanceof SyntaxError) await stripTypes(readFileSync(standIn, "utf8"), file);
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
