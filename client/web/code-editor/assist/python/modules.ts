import { dirname, join } from "pathe";
import helper from "../../../../starters/python/ringside.py?raw";
import { type Node, parse, rootOf } from "./tree.ts";

/** The parts of Python's own library that most bots use, by module. */
const STUBS = import.meta.glob<string>("./stubs/*.pyi", { query: "?raw", import: "default", eager: true });

/** The trees of a draft's files, of the helper that the server supplies, and of the stubs. */
export class Modules {
  readonly #library = new Map([
    ...Object.entries(STUBS).map(([path, text]) => [/(\w+)\.pyi$/.exec(path)![1]!, parse(text)] as const),
    ["ringside", parse(helper)],
  ]);
  readonly builtins = this.#library.get("builtins")!;
  #files = new Map<string, { text: string; root: Node }>();

  get own(): Node[] {
    return [...this.#files.values()].map(({ root }) => root);
  }

  /** Takes the files as they now are. */
  open(sources: Map<string, string>, path: string): Node {
    const treeOf = (path: string, text: string) => {
      const known = this.#files.get(path);
      return known?.text === text ? known : { text, root: parse(text) };
    };
    // An uploaded starter has a copy of the helper, which may be older.
    const own = [...sources].filter(([other]) => other === path || !/(^|\/)ringside\.py$/.test(other));
    this.#files = new Map(own.map(([path, text]) => [path, treeOf(path, text)]));
    return this.#files.get(path)!.root;
  }

  /** By its name in an import, which may be relative to the file that has the node `from`. */
  find(name: string, from?: Node): Node | undefined {
    const [, dots = "", rest = ""] = /^(\.*)(.*)$/.exec(name)!;
    const here = from && [...this.#files].find(([, { root }]) => root === rootOf(from))?.[0];
    const path = join(
      dots ? dirname(here ?? "") : "",
      "../".repeat(Math.max(0, dots.length - 1)),
      rest.replaceAll(".", "/"),
    );
    // A draft's files may all be in one folder.
    const isIt = (file: string) => [".py", "/__init__.py"].some((ending) => `/${file}`.endsWith(`/${path}${ending}`));
    return [...this.#files].find(([file]) => isIt(file))?.[1].root ?? this.#library.get(name);
  }

  /** What can follow `import`. */
  names(): string[] {
    const own = [...this.#files.keys()].flatMap((path) => /^(\w+)\.py$/.exec(path)?.[1] ?? []);
    return [...own, ...this.#library.keys()].filter((name) => name !== "builtins");
  }
}
