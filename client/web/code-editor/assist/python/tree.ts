import type { TreeCursor } from "@lezer/common";
import { parser } from "@lezer/python";

/** A node of Lezer's tree that stays the same object, so that it can be a key. Comments are left out. */
export type Node = { name: string; from: number; to: number; text: string; parent?: Node; children: Node[] };

export function parse(source: string): Node {
  function nodeOf(cursor: TreeCursor, parent?: Node): Node {
    const { name, from, to } = cursor;
    const node: Node = { name, from, to, text: source.slice(from, to), ...(parent && { parent }), children: [] };
    if (!cursor.firstChild()) return node;
    do if (cursor.name !== "Comment" && cursor.from < cursor.to) node.children.push(nodeOf(cursor, node));
    while (cursor.nextSibling());
    cursor.parent();
    return node;
  }
  return nodeOf(parser.parse(source).cursor());
}

/** The innermost node that holds the character after `at`. */
export function nodeAt(root: Node, at: number): Node {
  const inner = root.children.find(({ from, to }) => from <= at && at < to);
  return inner ? nodeAt(inner, at) : root;
}

export const child = (node: Node | undefined, name: string) => node?.children.find((one) => one.name === name);

export const sibling = (node: Node, step: number): Node | undefined =>
  node.parent?.children[node.parent.children.indexOf(node) + step];

export const closest = (node: Node | undefined, name: string): Node | undefined =>
  !node || node.name === name ? node : closest(node.parent, name);

export const rootOf = (node: Node): Node => (node.parent ? rootOf(node.parent) : node);

/** It does not go into a node that `isClosed`. */
export const descendants = (node: Node, isClosed = (_: Node) => false): Node[] =>
  node.children.flatMap((one) => (isClosed(one) ? [one] : [one, ...descendants(one, isClosed)]));

export const isDefinition = ({ name }: Node) => name === "FunctionDefinition" || name === "ClassDefinition";

export const nameOf = (definition: Node) => child(definition, "VariableName")?.text ?? "";

/** The runs of nodes between separators. */
export function split(nodes: Node[], separator = ","): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) node.name === separator ? runs.push([]) : runs.at(-1)!.push(node);
  return runs.filter((run) => run.length > 0);
}

/** What stands between a node's brackets, by commas: `x`, `key = x`, `"key" : x` or `* x`. */
export const partsOf = (node: Node | undefined) =>
  split(node?.children.filter(({ name }) => !/^[()[\]{}]$/.test(name)) ?? []);

/** The name that an expression ends in, as `Optional` for `typing.Optional`. */
export const lastName = (node: Node | undefined) => /\w*$/.exec(node?.text ?? "")![0];

export const unquoted = ({ text }: Node) => text.replace(/^\w*("""|'''|"|')([\s\S]*?)\1?$/, "$2");

/** The text of a statement that is only a string. */
export function docstringOf(statement: Node | undefined): string {
  const string = statement?.name === "ExpressionStatement" ? child(statement, "String") : undefined;
  return string ? unquoted(string).replace(/\s+/g, " ").trim() : "";
}

export const docOf = (definition: Node) =>
  docstringOf(definition.name === "Script" ? definition.children[0] : child(definition, "Body")?.children[1]);

export const isDecorated = (fn: Node, pattern: RegExp) =>
  fn.parent!.children.some(({ name, text }) => name === "Decorator" && pattern.test(text.trim()));

export type Parameter = {
  name: Node;
  annotation: Node | undefined;
  fallback: Node | undefined;
  text: string;
  isRest: boolean;
};

export function parametersOf(fn: Node): Parameter[] {
  return partsOf(child(fn, "ParamList")).flatMap((part) => {
    const name = part.find((one) => one.name === "VariableName");
    const annotation = part.find((one) => one.name === "TypeDef")?.children.at(-1);
    const fallback = part.at(-2)?.name === "AssignOp" ? part.at(-1) : undefined;
    const text = fn.text.slice(part[0]!.from - fn.from, part.at(-1)!.to - fn.from);
    return name ? { name, annotation, fallback, text, isRest: text.startsWith("*") } : [];
  });
}

/** The index of the parameter that takes one of a call's arguments, or -1. */
export function parameterFor(parameters: Parameter[], call: Node[][], argument: Node[]): number {
  if (argument[1]?.name === "AssignOp") return parameters.findIndex(({ name }) => name.text === argument[0]!.text);
  const position = call.indexOf(argument);
  return parameters.findIndex(({ isRest }, index) => index === position || (isRest && index < position));
}
