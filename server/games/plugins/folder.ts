import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { MB } from "../../../shared/sizes.ts";
import { withFile } from "../../files.ts";

/** The paths of a plug-in's files. */
export type PluginFiles = {
  folder: string;
  game: string;
  bots: string;
  renderer: string | undefined;
  rules: string | undefined;
};

/** The most bytes in its page of rules. */
export const RULES_LIMIT = MB;

export const GAME_NAME = /^[a-z][a-z0-9-]{0,31}$/;

const MODULES = ["ts", "mts", "js", "mjs"];

/** `path` is the folder, or its game's file. */
export function filesOf(path: string): PluginFiles {
  const real = withFile(path, "read the plug-in", () => realpathSync(path));
  const isFile = statSync(real).isFile();
  if (isFile && !basename(real).startsWith("game.")) {
    throw new InputError(`${path} is no plug-in: give the folder that holds game.ts and bots.ts.`);
  }
  const folder = isFile ? dirname(real) : real;
  const find = (stem: string, endings = MODULES) =>
    endings.map((ending) => join(folder, `${stem}.${ending}`)).find((file) => existsSync(file));
  const need = (stem: string) => {
    const file = find(stem);
    if (!file) throw new InputError(`The plug-in ${path} has no ${stem}.ts or ${stem}.js.`);
    return file;
  };
  const optional = { renderer: find("renderer"), rules: find("rules", ["md"]) };
  return { folder, game: need("game"), bots: need("bots"), ...optional };
}
