// Finds the files that a plug-in's modules reach, so that no other file of its folder is ever handed out.
import { realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findOwn } from "../../../client/sdk/process/hooks.ts";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { MB } from "../../../shared/sizes.ts";
import { readUserFile } from "../../files.ts";
import type { PluginFiles } from "./folder.ts";
import { readModule } from "./imports.ts";

/** The most bytes in one file of code, or in a starter. */
export const FILE_LIMIT = 8 * MB;

/** `files` are by their paths from the folder. With an `obstacle`, they would not work in a copy of their own. */
export type Gathered = { files: Map<string, Buffer>; obstacle: string | undefined };

/** The file that a relative import names, if it is there. */
export function fileFor(specifier: string, importer: string): string | undefined {
  const parent = pathToFileURL(importer).href;
  const own = findOwn(specifier, parent);
  return own && fileURLToPath(new URL(own, parent));
}

/** A file that is imported only for its types comes too if it has nothing else, as its code may be a secret. */
export function gather(folder: string, entries: readonly string[], forTypes: readonly string[] = []): Gathered {
  const files = new Map<string, Buffer>();
  const obstacles: string[] = [];
  const nameOf = (file: string) => relative(folder, file).replaceAll(sep, "/");
  const isOwn = (file: string) => !nameOf(file).startsWith("../") && !isAbsolute(nameOf(file)) && !isLinked(file);
  const [needed, typed] = [new Set(entries), new Set(forTypes)];

  function follow(file: string, isNeeded: boolean): void {
    const [name, bytes] = [nameOf(file), readUserFile(file, FILE_LIMIT)];
    const isModule = /\.[cm]?[jt]s$/i.test(file);
    const { imports = [], hasCode = true } = isModule ? readModule(new TextDecoder().decode(bytes), file) : {};
    if (!isNeeded && (hasCode || !isOwn(file))) return;
    if (!isOwn(file)) obstacles.push(`${name} lies outside its folder, or is a link`);
    files.set(name, bytes);
    for (const { specifier, isTypeOnly } of imports) {
      const imported = specifier?.startsWith(".") && fileFor(specifier, file);
      if (imported) (isTypeOnly ? typed : needed).add(imported);
      else if (!isTypeOnly && !/^ringside(\/game)?$/.test(specifier ?? "")) {
        obstacles.push(`${name} imports ${specifier ? `"${specifier}"` : "a name that it works out as it runs"}`);
      }
    }
  }

  for (const list of [needed, typed]) {
    for (const file of list) {
      try {
        if (!files.has(nameOf(file))) follow(file, list === needed);
      } catch (error) {
        if (list === needed) obstacles.push(messageOf(error).replace(/\.$/, ""));
      }
    }
  }
  return { files, obstacle: obstacles[0] };
}

const isLinked = (file: string) => realpathSync(file) !== file;

/** The rules and the renderer are sent to every browser, with all that they import. */
export function checkBotsAreApart({ folder, game, renderer, bots }: PluginFiles): void {
  const name = relative(folder, bots);
  const importer = [game, renderer].find((file) => file && gather(folder, [file]).files.has(name));
  if (!importer) return;
  throw new InputError(
    `${importer} is public, so it cannot import ${name}, which is secret; move what they share to a file of its own.`,
  );
}
