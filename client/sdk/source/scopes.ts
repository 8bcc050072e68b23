// Which names a piece of a syntax tree declares, and which it uses.
import type { Identifier, Node } from "@babel/types";
import { walk } from "./syntax.ts";

/** The nodes of TypeScript's own that hold code, and not only types. */
const HOLDS_CODE = /^TS(\w+Expression|TypeAssertion|ParameterProperty|Module|Enum|ImportEquals|QualifiedName)/;

/** The names that a statement, a parameter or a pattern declares. */
export function namesOf(node: Node | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "ExportNamedDeclaration":
      return namesOf(node.declaration);
    case "VariableDeclaration":
      return node.declarations.flatMap(namesOf);
    case "VariableDeclarator":
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSEnumDeclaration":
    case "TSModuleDeclaration":
    case "TSImportEqualsDeclaration":
      return namesOf(node.id);
    case "ArrayPattern":
      return node.elements.flatMap(namesOf);
    case "ObjectPattern":
      return node.properties.flatMap(namesOf);
    case "ObjectProperty":
      return namesOf(node.value);
    case "AssignmentPattern":
      return namesOf(node.left);
    case "RestElement":
      return namesOf(node.argument);
    case "TSParameterProperty":
      return namesOf(node.parameter);
    default:
      return [];
  }
}

/** The statements or members that lie side by side in a node. */
export function itemsOf(node: Node): Node[] {
  if (node.type === "SwitchCase") return node.consequent;
  return "body" in node && Array.isArray(node.body) ? node.body : [];
}

/** The names that are declared for all that lies in this node. */
export function namesIn(node: Node): string[] {
  const own: (Node | null | undefined)[] = [...itemsOf(node)];
  if (node.type === "SwitchStatement") own.push(...node.cases.flatMap(itemsOf));
  if (node.type === "FunctionExpression" || node.type === "ClassExpression") own.push(node.id);
  if (node.type === "CatchClause") own.push(node.param);
  if (node.type === "ForStatement") own.push(node.init);
  if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
    if (node.left.type === "VariableDeclaration") own.push(node.left);
  }
  if ("params" in node && "body" in node) {
    own.push(...node.params);
    walk(node.body, (inner) => {
      if (inner.type === "VariableDeclaration" && inner.kind === "var") own.push(inner);
      return !("params" in inner);
    });
  }
  return own.flatMap(namesOf);
}

/** Visits each identifier that stands for a variable, also where a pattern or a parameter declares it. */
export function walkVariables(root: Node, visit: (name: Identifier, ancestors: Node[]) => void): void {
  walk(root, (node, ancestors) => {
    if ((node.type.startsWith("TS") && !HOLDS_CODE.test(node.type)) || node.type === "PrivateName") return false;
    if (node.type !== "Identifier") return true;
    const parent: Record<string, unknown> = { ...ancestors.at(-1) };
    const isKey = (parent.key === node || parent.property === node) && !parent.computed;
    const isQualified = parent.type === "TSQualifiedName" && parent.right === node;
    if (!isKey && !isQualified && parent.id !== node && parent.label !== node) visit(node, ancestors);
    return false;
  });
}
