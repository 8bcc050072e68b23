import { readFileSync } from "node:fs";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import type { Problem } from "../../../shared/code/problem.ts";
import { HIDDEN, isSdk, resolveFile, type Script, type Scripts } from "./script.ts";
import { BOT_MODULE } from "./trace.ts";

export const bundle = (name: string) => readFileSync(new URL(`../bundles/${name}.js`, import.meta.url), "utf8");

/** Longer than any path in a hand-in, however it is escaped. */
const LONGEST_SPECIFIER = 2000;
const REFUSED = "refused";
const NODE_MODULE = /^(?:node:)?(fs|fs\/promises|path|url)$/;

/** What a bot can import, under the names that QuickJS knows them by. */
export class Modules {
  /** The exports of each of Node's modules. A bot of one file has none of them. */
  node: Record<string, string[]> = {};
  readonly #code: BotCode;
  readonly #scripts: Scripts;
  #refusal: Problem | undefined;

  constructor(code: BotCode, scripts: Scripts) {
    this.#code = code;
    this.#scripts = scripts;
  }

  /** The bot's file that runs under this name, if it is one. */
  fileOf(module: string): string | undefined {
    if (module === BOT_MODULE) return this.#code.entry;
    return module.startsWith(`${BOT_MODULE}/`) ? module.slice(BOT_MODULE.length + 1) : undefined;
  }

  scriptOf(file: string): Script | undefined {
    const script = this.#scripts.get(file);
    return script && "text" in script ? script : undefined;
  }

  /** Gives a module's name. An error from here would not reach the bot, so `load` throws it. */
  resolve(importer: string, given: string): string {
    const specifier = given.slice(0, LONGEST_SPECIFIER);
    const file = this.fileOf(importer) ?? this.#code.entry;
    const found = this.#find(specifier, file);
    if (found) return found;
    const line = this.scriptOf(file)?.imports.find((one) => one.specifier === specifier)?.line;
    const message = `cannot import "${specifier.slice(0, 200)}": ${this.#whyNot(specifier, file)}`;
    this.#refusal = { message, file, line };
    return REFUSED;
  }

  /** Gives a module's text, or throws. */
  load(module: string): string {
    const file = this.fileOf(module);
    if (module === REFUSED) throw new ReferenceError(this.#refusal!.message);
    if (module === "ringside") return bundle("sdk");
    if (!file)
      return `const all = ${HIDDEN}.node["${module}"]; export default all; export const { ${this.node[module]} } = all;`;
    const script = this.#scripts.get(file);
    if (!script) return `export default ${HIDDEN}.readJson(${JSON.stringify(file)});`;
    if ("text" in script) return script.text;
    this.#refusal = script;
    throw new SyntaxError(script.message);
  }

  /** What an error with this message means, if it is about an import. */
  explain(message: string): Problem | undefined {
    if (message === this.#refusal?.message) return this.#refusal;
    const [, name, module] = /^Could not find export '(.+)' in module '(.+)'$/.exec(message) ?? [];
    if (!name || !module) return undefined;
    const own = this.fileOf(module);
    const cause = own ? `${own} has no export "${name}"` : `"${module}" has no export "${name}" in the sandbox`;
    for (const file of this.#scripts.keys()) {
      const found = this.scriptOf(file)?.imports.find(
        ({ specifier = "", names }) => names.includes(name) && this.#find(specifier, file) === module,
      );
      if (found) return { message: this.#isCommonJs(own) ? `${cause}; ${ES_MODULES}` : cause, file, line: found.line };
    }
    return { message: cause };
  }

  #find(specifier: string, importer: string): string | undefined {
    if (isSdk(specifier)) return "ringside";
    const builtIn = `node:${NODE_MODULE.exec(specifier)?.[1]}`;
    if (builtIn in this.node) return builtIn;
    const file = resolveFile(specifier, importer, this.#code.files);
    if (!file || !(this.#scripts.has(file) || file.endsWith(".json"))) return undefined;
    return file === this.#code.entry ? BOT_MODULE : `${BOT_MODULE}/${file}`;
  }

  #whyNot(specifier: string, importer: string): string {
    const file = resolveFile(specifier, importer, this.#code.files);
    if (file?.endsWith(".cjs")) return ES_MODULES;
    if (file) return 'only TypeScript, JavaScript and JSON can be imported; read other files with "node:fs"';
    if (NODE_MODULE.test(specifier)) return "a bot of one file has no files to read; hand in its whole folder";
    if (!/^[./]/.test(specifier))
      return 'a submitted bot has only its own files, "ringside", and the fs, path and url of Node';
    const hasEnding = [".js", ".mjs", ".json"].some((end) => resolveFile(specifier + end, importer, this.#code.files));
    if (hasEnding) return "the name needs its ending";
    return `there is no such file${this.#code.files.size === 1 ? "; hand in the bot's whole folder" : " in the bot's folder"}`;
  }

  #isCommonJs(file = ""): boolean {
    return /\bmodule\.exports\b|\bexports\.\w+ =/.test(this.scriptOf(file)?.text ?? "");
  }
}

export const ES_MODULES = 'a bot is an ES module, with "import" and "export default"';
