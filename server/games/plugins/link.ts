import { dirname, resolve } from "node:path";
import { transform } from "sucrase";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { readUserText } from "../../files.ts";
import { packagePath } from "../../paths.ts";
import type { PluginFiles } from "./folder.ts";

const FILE_LIMIT = 8 * 2 ** 20;
const SDK = "ringside/game";

/** How sucrase writes an import. */
const IMPORT = /\brequire\('([^']+)'\)/g;

/** One ES module for the browser, from a plug-in's file and all that it imports. It holds no path. */
export function linkModule(entry: string): string {
  const files = [entry];
  const modules: string[] = [];
  for (const file of files) {
    const code = compile(file).replace(IMPORT, (_, specifier: string) => {
      if (specifier !== SDK && !specifier.startsWith(".")) {
        throw new InputError(`${file} imports "${specifier}", but the browser gets only relative files and "${SDK}".`);
      }
      const found = specifier === SDK ? SDK : resolve(dirname(file), specifier);
      if (!files.includes(found)) files.push(found);
      return `require(${files.indexOf(found)})`;
    });
    modules.push(`(exports, require) => {${code}\n}`);
  }
  if (!/\bexports\.\s*default\b/.test(modules[0]!)) throw new InputError(`${entry} has no default export.`);
  return `const modules = [${modules.join(",\n")}];
const loaded = [];
function require(index) {
  if (!loaded[index]) modules[index]((loaded[index] = {}), require);
  return loaded[index];
}
export default require(0).default;
`;
}

export function rendererOf({ folder, renderer }: PluginFiles): string {
  if (!renderer) throw new InputError(`The plug-in ${folder} has no renderer.ts or renderer.js to show its matches.`);
  return linkModule(renderer);
}

function compile(file: string): string {
  if (file === SDK) return readUserText(packagePath("dist/server/games/plugins/game.cjs"), FILE_LIMIT);
  const text = readUserText(file, FILE_LIMIT);
  try {
    return transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
}
