// Each file stays a function that runs when first imported. Rollup would run a dynamically imported file at once.
import { dirname, resolve } from "node:path";
import tokenize, { type Token } from "js-tokens";
import { transform } from "sucrase";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { readUserText } from "../../files.ts";
import { packagePath } from "../../paths.ts";

const FILE_LIMIT = 8 * 2 ** 20;
const SDK = "ringside/game";

type Module = { file: string; code: string };

export function link(entry: string): string {
  const modules: Module[] = [];
  add(entry, modules);
  return `const modules = [${modules.map(({ code }) => `(exports, require) => {${code}\n}`).join(",\n")}];
const loaded = [];
function require(index) {
  if (!loaded[index]) modules[index]((loaded[index] = {}), require);
  return loaded[index];
}
export default require(0).default;
`;
}

/** Adds the file and all that it imports, and gives its index. */
function add(file: string, modules: Module[]): number {
  const known = modules.findIndex((module) => module.file === file);
  if (known >= 0) return known;
  const module = { file, code: "" };
  const index = modules.push(module) - 1;
  if (file === SDK) {
    module.code = readUserText(packagePath("dist/server/games/plugins/game.cjs"), FILE_LIMIT);
    return index;
  }
  const tokens = [...tokenize(compile(file))];
  const words = tokens.filter(({ type }) => !/WhiteSpace|LineTerminator|Comment/.test(type));
  for (const literal of importsIn(words)) literal.value = addImport(literal.value, file, modules);
  if (index === 0 && !hasDefaultExport(words)) throw new InputError(`${file} has no default export.`);
  module.code = tokens.map(({ value }) => value).join("");
  return index;
}

/** Gives what takes the place of the import's string literal. */
function addImport(literal: string, importer: string, modules: Module[]): string {
  const specifier = literal.slice(1, -1);
  const count = modules.length;
  try {
    if (specifier === SDK) return `${add(SDK, modules)}`;
    if (specifier.startsWith(".")) return `${add(resolve(dirname(importer), specifier), modules)}`;
    throw new InputError(`${importer} imports "${specifier}", but the browser gets only relative files and "${SDK}".`);
  } catch (error) {
    // Sucrase writes static imports in single quotes. An import("…") may be meant for Node alone, so it fails when run.
    if (literal.startsWith("'")) throw error;
    modules.length = count;
    return literal;
  }
}

/** The string literals in `require(…)`, which is how sucrase writes an import. */
function importsIn(words: Token[]): Token[] {
  return words.filter(
    ({ type }, at) =>
      (type === "StringLiteral" || type === "NoSubstitutionTemplate") &&
      reads(words, at - 2, "require", "(") &&
      reads(words, at + 1, ")") &&
      !words[at - 3]?.value.match(/^\??\.$/),
  );
}

const hasDefaultExport = (words: Token[]) =>
  words.some(
    (_, at) =>
      reads(words, at, "exports", ".", "default") ||
      (reads(words, at, "_createNamedExportFrom") && reads(words, at + 4, "'default'")),
  );

const reads = (words: Token[], from: number, ...values: string[]) =>
  values.every((value, offset) => words[from + offset]?.value === value);

function compile(file: string): string {
  const text = readUserText(file, FILE_LIMIT);
  try {
    return transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
}
