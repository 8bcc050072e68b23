// Which files a source file may need, judged by its text alone. One too many costs only a match that plays the same.
import { dirname, join, resolve } from "node:path";
import { isJunk } from "../../../../shared/code/junk.ts";
import { type LanguageName, languageOf } from "../../../../shared/code/languages.ts";
import { isFolder, kindOf } from "../../../files.ts";

const groupsOf = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, ...groups]) => groups);
const asPath = (dotted: string) => dotted.replaceAll(".", "/");

/** `folder` is the file's own, and `root` that of the bot's entry. */
type FindImports = (text: string, folder: string, root: string) => string[];

const IMPORTS: Record<LanguageName, FindImports> = {
  typescript: (text, folder) =>
    groupsOf(text, /["'](\.\.?\/[^"'\n]{1,200})["']/g).flatMap(([specifier]) =>
      [".ts", ".js"].map((ending) => join(folder, specifier!.replace(/\.js$/, "") + ending)),
    ),

  python: (text, folder, root) =>
    groupsOf(text, /\b(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^()]*\)|[\w., \t]+)/g).flatMap(
      ([dots = "", from = "", names]) => {
        const bases = dots ? [join(folder, "../".repeat(dots.length - 1))] : [root, folder];
        // "a.b" also runs the package "a".
        const modules = (names!.match(/[\w.]+/g) ?? [""]).flatMap((name) =>
          `${from}.${name}`.split(".").map((_, at, parts) => join(...parts.slice(0, at + 1))),
        );
        return bases.flatMap((base) =>
          modules.flatMap((module) => [join(base, `${module}.py`), join(base, module, "__init__.py")]),
        );
      },
    ),

  java(text, folder) {
    const [own] = groupsOf(text, /^\s*package\s+([\w.]+)/gm)[0] ?? [];
    const root = join(folder, "../".repeat(own?.split(".").length ?? 0));
    const packages = groupsOf(text, /\b((?:[a-z]\w*\.){1,20})[A-Z*]/g).map(([name]) => name!);
    // A starter's copy of the library is not what plays.
    const isOwn = (name: string) => !isJunk(name.split(".")[0]!, (sibling) => !!kindOf(join(root, sibling)));
    const imported = packages
      .filter(isOwn)
      .map((name) => join(root, asPath(name)))
      .filter(isFolder);
    const classes = [...new Set(text.match(/\b[A-Z]\w*/g))];
    return [...new Set([folder, ...imported])].flatMap((place) => classes.map((name) => join(place, `${name}.java`)));
  },

  wasm: () => [],
};

/** What it imports, and any file that it names in quotes. Most of these paths lead to nothing. */
export function mentionsIn(file: string, text: string, root: string): string[] {
  const folder = dirname(file);
  const named = groupsOf(text, /["'`]([\w./ -]{1,200}\.\w{1,12})["'`]/g).flatMap(([path]) =>
    [folder, root, "."].map((base) => resolve(base, path!)),
  );
  return [...new Set([...IMPORTS[languageOf(file)!](text, folder, root), ...named])];
}
