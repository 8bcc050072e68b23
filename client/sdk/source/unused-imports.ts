import type { Node } from "@babel/types";
import MagicString from "magic-string";
import { MOST_PARSED, treeOf, walk } from "./syntax.ts";

/**
 * Drops from JavaScript what it imports from packages and never uses, as TypeScript does, and keeps its lines.
 * An editor may have added such an import, which does no harm in Node but is not there in the sandbox or a browser.
 */
export function withoutUnusedImports(text: string): string {
  const tree = text.length <= MOST_PARSED && /\bimport\b/.test(text) && treeOf(text, "javascript");
  if (!tree) return text;
  const used = new Set<string>();
  walk(tree, (node) => {
    if (node.type === "Identifier") used.add(node.name);
    return node.type !== "ImportDeclaration";
  });
  const out = new MagicString(text);
  const blank = ({ start }: Node, end: number) => out.update(start!, end, text.slice(start!, end).replace(/./g, " "));
  for (const node of tree.body) {
    if (node.type !== "ImportDeclaration" || /^[./]/.test(node.source.value)) continue;
    const unused = node.specifiers.filter(({ local }) => !used.has(local.name));
    if (unused.length > 0 && unused.length === node.specifiers.length)
      blank(node, node.end!).appendRight(node.start!, ";");
    else {
      for (const one of unused.filter(({ type }) => type !== "ImportNamespaceSpecifier")) {
        blank(one, one.end! + (/^\s*,/.exec(text.slice(one.end!, node.end!))?.[0].length ?? 0));
      }
    }
  }
  return out.toString();
}
