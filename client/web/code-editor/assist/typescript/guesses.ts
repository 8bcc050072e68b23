import ts from "typescript-6";
import { ofGame } from "./library.ts";

// TypeScript knows nothing of a parameter that has no type, and a first bot seldom has any. So the service is shown
// each file with the types written in that its author left out.

/** Text that the author does not see. It belongs to the word after `at` if it `leads`, and else to the one before. */
export type Insertion = { at: number; text: string; leads?: boolean };

/** By `keyOf` a parameter: the type of what a call passes for it. */
export type Passed = Map<string, string>;

type Fn = ts.FunctionLikeDeclaration;

const BY_NAME = new Map([
  ["view", ofGame("View")],
  ["context", 'import("ringside").Context'],
  ["setup", ofGame("Setup")],
  ["robot", 'import("ringside").zombies.Controller'],
]);

function descendants<T extends ts.Node>(root: ts.Node, is: (node: ts.Node) => node is T): T[] {
  const found: T[] = [];
  const visit = (node: ts.Node) => {
    if (is(node)) found.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return found;
}

const isFunction = (node: ts.Node): node is Fn => ts.isFunctionLike(node) && "body" in node && !!node.body;
const isCall = (node: ts.Node) => ts.isCallExpression(node) || ts.isNewExpression(node);

const nameOf = (fn: ts.SignatureDeclaration) =>
  ts.getNameOfDeclaration(ts.isConstructorDeclaration(fn) ? fn.parent : fn)?.getText();

function keyOf(fn: ts.SignatureDeclaration, index: number): string {
  const owner = ts.isClassLike(fn.parent) ? fn.parent.name?.text : "";
  return `${fn.getSourceFile().fileName} ${owner} ${nameOf(fn)} ${index}`;
}

/** Whether it gets its types from what it stands in: a call, a `satisfies`, or a declaration that has a type. */
function hasContext(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.getJSDocTypeTag(node) || ts.getJSDocSatisfiesTag(node)) return true;
  if (ts.isObjectLiteralExpression(parent) || ts.isPropertyAssignment(parent) || ts.isParenthesizedExpression(parent))
    return hasContext(parent);
  const isDeclared = ts.isVariableDeclaration(parent) || ts.isExportAssignment(parent);
  if (isDeclared && ts.getJSDocTypeTag(parent)) return true;
  return isCall(parent) || (!ts.isFunctionLike(parent) && "type" in parent && !!parent.type);
}

export function insertionsOf(file: ts.SourceFile, passed: Passed): Insertion[] {
  const isJavaScript = /js$/.test(file.fileName);
  const insertions: Insertion[] = [];
  for (const fn of descendants(file, isFunction)) {
    if (hasContext(fn)) continue;
    const isAct = nameOf(fn) === "act" && !passed.has(keyOf(fn, 0));
    const closing = fn.getChildren().find(({ kind }) => kind === ts.SyntaxKind.CloseParenToken);
    const [only] = fn.parameters;
    if (!closing && !(only && ts.isArrowFunction(fn))) continue;
    const end = closing?.end ?? only!.end;

    const returns = isAct && !fn.type && !ts.getJSDocReturnType(fn) && `${ofGame("Action")} | null`;
    const result =
      returns && ts.getCombinedModifierFlags(fn) & ts.ModifierFlags.Async ? `Promise<${returns}>` : returns;
    if (result && isJavaScript)
      insertions.push({ at: fn.getStart(), text: `\n/** @returns {${result}} */`, leads: true });
    if (!closing) insertions.push({ at: only!.getStart(), text: "(", leads: true });
    for (const [index, parameter] of fn.parameters.entries()) {
      if (parameter.type || parameter.initializer || parameter.dotDotDotToken || ts.getJSDocType(parameter)) continue;
      const name = isAct ? ["view", "context"][index]! : parameter.name.getText();
      const type = passed.get(keyOf(fn, index)) ?? BY_NAME.get(name);
      if (type && isJavaScript)
        insertions.push({ at: parameter.getStart(), text: `/** @type {${type}} */`, leads: true });
      else if (type) insertions.push({ at: parameter.end, text: `: ${type}` });
    }
    if (!closing) insertions.push({ at: end, text: ")" });
    if (result && !isJavaScript) insertions.push({ at: end, text: `: ${result}` });
  }
  return insertions.sort((a, b) => a.at - b.at);
}

const PORTABLE = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseFullyQualifiedType;

/** The parameters of these files' functions that have no type, by `keyOf`, each with its function's name. */
export function untypedIn(files: ts.SourceFile[]): Map<string, string | undefined> {
  const all = files.flatMap((file) => descendants(file, isFunction)).filter((fn) => !hasContext(fn));
  return new Map(
    all.flatMap((fn) => fn.parameters.flatMap(({ type }, index) => (type ? [] : [[keyOf(fn, index), nameOf(fn)]]))),
  );
}

/** What the first call that knows passes for each of the `untyped`. */
export function passedIn(program: ts.Program, paths: string[], untyped: Map<string, string | undefined>): Passed {
  const checker = program.getTypeChecker();
  const names = new Set(untyped.values());
  const passed: Passed = new Map();
  for (const call of paths.flatMap((path) => descendants(program.getSourceFile(path)!, isCall))) {
    const callee = ts.isPropertyAccessExpression(call.expression) ? call.expression.name : call.expression;
    const fn = ts.isIdentifier(callee) && names.has(callee.text) && checker.getResolvedSignature(call)?.declaration;
    if (!fn || !isFunction(fn)) continue;
    for (const [index, argument] of (call.arguments ?? []).entries()) {
      const key = keyOf(fn, index);
      if (!untyped.has(key) || passed.has(key)) continue;
      const type = checker.getTypeAtLocation(argument);
      if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Null | ts.TypeFlags.Undefined)) continue;
      const wide = type.isUnion() ? type : checker.getBaseTypeOfLiteralType(type);
      passed.set(key, checker.typeToString(wide, fn.getSourceFile(), PORTABLE));
    }
  }
  return passed;
}
