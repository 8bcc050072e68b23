import type { Node, Program } from "@babel/types";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { ContainerWriter } from "./containers.ts";
import { itemsOf, namesOf } from "./scopes.ts";
import { MOST_PARSED, mistakeIn, SourceError, treeOf, walk } from "./syntax.ts";

/**
 * Turns TypeScript into JavaScript with the same lines, or throws a `SourceError`. The text may be plain JavaScript,
 * as posted source has no file name to tell. Sucrase needs no binary of its own, but keeps no tree and so misreads
 * some things, which are put right first.
 */
export function stripTypes(text: string): string {
  const asData = text.length > MOST_PARSED && !/\b(namespace|module|enum)\s/.test(text) && strip(text);
  if (typeof asData === "string") return asData;
  const tree = treeOf(text, "typescript");
  if (tree && takesVariableForType(tree) && treeOf(text, "javascript")) return text;
  const stripped = strip(tree ? prepare(text, tree) : text);
  if (typeof stripped === "string" && (tree || treeOf(stripped, "javascript"))) return stripped;
  if (treeOf(text, "javascript")) return text;
  throw mistakeIn(text, "typescript") ?? stripped;
}

function strip(text: string): string | Error {
  try {
    return transform(text, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    return loc ? new SourceError(message, loc.line) : (error as Error);
  }
}

/** To TypeScript, `[x < w, y > (h)]` holds a call of `x` with the types `w` and `y`. */
function takesVariableForType(tree: Program): boolean {
  const variables = new Set<string>();
  const types: string[] = [];
  walk(tree, (node, ancestors) => {
    const declared = node.type === "VariableDeclarator" ? [node] : "params" in node ? node.params : [];
    for (const name of declared.flatMap(namesOf)) variables.add(name);
    const list = ancestors.findIndex(({ type }) => type === "TSTypeParameterInstantiation");
    if (node.type !== "TSTypeReference" || list < 0 || ancestors[list - 1]!.type === "NewExpression") return;
    let root = node.typeName;
    while (root.type === "TSQualifiedName") root = root.left;
    types.push(root.name);
  });
  return types.some((name) => name === "this" || variables.has(name));
}

function prepare(text: string, tree: Program): string {
  const out = new MagicString(text);
  const containers = new ContainerWriter(out);
  const ends: number[] = [];
  const enclosed: Node[] = [];
  walk(tree, (node, ancestors) => {
    if ("declare" in node && node.declare) return false;
    containers.write(node, ancestors.at(-1));
    // With the types gone, a line that has no semicolon could run into the next.
    for (const { end } of itemsOf(node).slice(0, -1)) if (text[end! - 1] !== ";") ends.push(end!);
    if (needsParentheses(node, ancestors.at(-1), text)) enclosed.push(node);
    return true;
  });
  containers.qualifyMembers(tree);
  for (const { start, end } of enclosed) out.prependRight(start!, "(").prependLeft(end!, ")");
  for (const end of ends) out.appendLeft(end, ";");
  return out.toString();
}

/** As in `a + b as number * 2`, in `a ? (b) : c => d`, and in `return <T>` with its value on the next line. */
function needsParentheses(node: Node, parent: Node | undefined, text: string): boolean {
  if (node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression")
    return parent?.type === "BinaryExpression";
  if (node.type === "ArrowFunctionExpression" && parent?.type === "ConditionalExpression")
    return parent.consequent.extra?.parenthesized === true;
  return text[node.start!] === "<" && /^(Return|Throw|Yield)/.test(parent?.type ?? "");
}
