import { isTypeScript } from "../../../../client/sdk/source/compile-file.ts";
import { stripTypes } from "../../../../client/sdk/source/strip-types.ts";
import { MOST_PARSED, mistakeIn, SourceError, treeOf } from "../../../../client/sdk/source/syntax.ts";
import { withoutUnusedImports } from "../../../../client/sdk/source/unused-imports.ts";
import type { BotCode } from "../../../../shared/code/bot-code.ts";
import { languageOf } from "../../../../shared/code/languages.ts";
import { CodeError, type Problem } from "../../../../shared/code/problem.ts";
import { resolveFile, type Script, type Scripts } from "../script.ts";
import { annotate, withImportMeta } from "./annotate.ts";
import { otherLanguage } from "./other-language.ts";

/** Compiles the entry, and the files that it may come to import. */
export function compile(code: BotCode): Scripts {
  const scripts: Scripts = new Map();
  const wanted = new Set([code.entry]);
  const sources = [...code.files.keys()].filter((path) => languageOf(path) === "typescript");
  for (const path of wanted) {
    const script = compileFile(code, path);
    if ("message" in script && path === code.entry) throw new CodeError(code, [script]);
    scripts.set(path, script);
    for (const { specifier } of "imports" in script ? script.imports : []) {
      const found = specifier === undefined ? sources : [resolveFile(specifier, path, code.files)];
      for (const file of found) if (file && languageOf(file) === "typescript") wanted.add(file);
    }
  }
  return scripts;
}

function compileFile({ files }: BotCode, file: string): Script | Problem {
  // QuickJS counts no line for a lone CR.
  const source = new TextDecoder().decode(files.get(file)).replace(/\r(?!\n)/g, "\n");
  try {
    // A file that is alone may have types under any ending, as posted source may.
    const isTyped =
      isTypeScript(file) || (files.size === 1 && source.length <= MOST_PARSED && !treeOf(source, "javascript"));
    const plain = isTyped ? stripTypes(source) : withoutUnusedImports(source);
    const text = files.size > 1 ? withImportMeta(plain, file) : plain;
    const tree = text.length <= MOST_PARSED && treeOf(text, "javascript");
    if (tree) return annotate(text, tree, file);
    if (tree === undefined) throw mistakeIn(text, "javascript");
    const mayImport = /\b(import|from)\b/.test(text);
    return { text, imports: mayImport ? [{ specifier: undefined, names: [], line: 0 }] : [], loops: [], functions: [] };
  } catch (error) {
    if (error instanceof RangeError) return { message: "the file is nested too deeply to be read", file };
    if (!(error instanceof SourceError)) throw error;
    return { message: otherLanguage(source) ?? `SyntaxError: ${error.message}`, file, line: error.line };
  }
}
