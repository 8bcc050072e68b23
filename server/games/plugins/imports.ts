import type { Node } from "@babel/types";
import { compileFile, isTypeScript } from "../../../client/sdk/source/compile-file.ts";
import { treeOf, walk } from "../../../client/sdk/source/syntax.ts";
import { withoutUnusedImports } from "../../../client/sdk/source/unused-imports.ts";

/** `specifier` is `undefined` where it is worked out at run time. `start` is where its text begins in the file. */
export type Import = { specifier: string | undefined; start: number; isTypeOnly: boolean };

/** All that a module imports, and whether it has more than types. Throws a `SyntaxError` if it cannot be compiled. */
export function readModule(text: string, file: string): { imports: Import[]; hasCode: boolean } {
  const compiled = treeOf(withoutUnusedImports(compileFile(text, file)), "javascript");
  if (!compiled) throw new SyntaxError(`${file} is not JavaScript that Ringside can read`);
  const atRunTime = sourcesIn(compiled).map(specifierOf);
  const written = treeOf(text, isTypeScript(file) ? "typescript" : "javascript") ?? compiled;
  const imports = sourcesIn(written).map((source) => {
    const specifier = specifierOf(source);
    return { specifier, start: source.start! + 1, isTypeOnly: !atRunTime.includes(specifier) };
  });
  return { imports, hasCode: !compiled.body.every(isEmpty) };
}

function sourcesIn(tree: Node): Node[] {
  const sources: Node[] = [];
  walk(tree, (node) => {
    if ("source" in node && node.source) sources.push(node.source);
    else if (node.type === "TSImportType") sources.push(node.argument);
    else if (node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "require") {
      sources.push(...node.arguments);
    }
  });
  return sources;
}

const specifierOf = (source: Node) => (source.type === "StringLiteral" ? source.value : undefined);

const isEmpty = (node: Node) =>
  node.type === "EmptyStatement" ||
  (node.type === "ExportNamedDeclaration" && !node.declaration && node.specifiers.length === 0);
