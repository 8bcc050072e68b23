// What the host needs to know of a file, and adds to it. Nothing that is added calls or branches, so it costs no steps.
import { posix } from "node:path";
import type { Node, Program } from "@babel/types";
import MagicString from "magic-string";
import { namesOf, walkVariables } from "../../../../client/sdk/source/scopes.ts";
import { treeOf, walk } from "../../../../client/sdk/source/syntax.ts";
import { positionOf } from "../position.ts";
import { FOLDER, HIDDEN, type Script, urlOf } from "../script.ts";

export function withImportMeta(text: string, file: string): string {
  if (!text.includes("import.meta")) return text;
  const filename = `${FOLDER}/${file}`;
  const fields = Object.entries({ url: urlOf(file), filename, dirname: posix.dirname(filename) });
  const head = fields.map(([key, value]) => `import.meta.${key} = ${JSON.stringify(value)};`).join("");
  return head + text.replace(/^#!/, "//");
}

export function annotate(source: string, tree: Program, file: string): Script {
  const out = new MagicString(source);
  dropUnusedPackages(out, tree);
  markThrows(out, tree, file);
  const text = out.toString();
  return { text, ...outline(text === source ? tree : (treeOf(text, "javascript") ?? tree)) };
}

/** As TypeScript does, so that a text takes the same steps whatever its file's ending. */
function dropUnusedPackages(out: MagicString, tree: Program): void {
  const used = new Set<string>();
  walkVariables(tree, ({ name }, [, statement]) => statement?.type === "ImportDeclaration" || used.add(name));
  for (const node of tree.body) {
    if (node.type !== "ImportDeclaration" || node.source.value.startsWith(".") || node.specifiers.length === 0)
      continue;
    if (node.specifiers.some(({ local }) => used.has(local.name))) continue;
    out.update(node.start!, node.end!, `;${out.original.slice(node.start!, node.end!).replace(/[^\r\n]/g, "")}`);
  }
}

/** Only an `Error` knows where it is from, so wherever another value may be thrown, the code notes its place. */
function markThrows(out: MagicString, tree: Program, file: string): void {
  walk(tree, (node, ancestors) => {
    const value = node.type === "ThrowStatement" ? node.argument : rejectedBy(node, ancestors);
    if (!value || value.type === "SpreadElement" || isNew(value, /^(Type|Range)?Error$/)) return;
    const mark = `${HIDDEN}.thrownAt = ${JSON.stringify(`${node.loc!.start.line} ${file}`)}`;
    out.appendLeft(value.start!, `(${mark}, `).prependLeft(value.end!, ")");
  });
}

/** The argument of `Promise.reject`, or of the second parameter of a new promise's function. */
function rejectedBy(node: Node, ancestors: Node[]): Node | undefined {
  if (node.type !== "CallExpression") return undefined;
  const { callee } = node;
  const name = namesOf(callee.type === "MemberExpression" ? callee.property : callee)[0];
  const executor = ancestors.findLast((_, index) => isNew(ancestors[index - 1], /^Promise$/));
  const own = executor && "params" in executor ? namesOf(executor.params[1]) : [];
  return name === "reject" || own.includes(name!) ? node.arguments[0] : undefined;
}

const isNew = (node: Node | undefined, name: RegExp) =>
  node?.type === "NewExpression" && node.callee.type === "Identifier" && name.test(node.callee.name);

function outline(tree: Program): Omit<Script, "text"> {
  const { imports, loops, functions }: Omit<Script, "text"> = { imports: [], loops: [], functions: [] };
  const startOf = (node: Node) => positionOf(node.loc!.start);
  walk(tree, (node, ancestors) => {
    if ("source" in node && node.source) {
      const specifier = node.source.type === "StringLiteral" ? node.source.value : undefined;
      const taken = ("specifiers" in node && node.specifiers) || [];
      const names = taken.flatMap((one) =>
        one.type === "ImportSpecifier"
          ? namesOf(one.imported)
          : one.type === "ExportSpecifier"
            ? one.local.name
            : "default",
      );
      imports.push({ specifier, names, line: node.loc!.start.line });
    }
    if (/^(For|While|DoWhile)/.test(node.type)) {
      const owner = ancestors.findLast((one) => "params" in one) as (Node & { body: Node }) | undefined;
      loops.push({ at: startOf(node), owner: owner ? [startOf(owner), startOf(owner.body)] : [0, 0] });
    }
    if ("params" in node && "body" in node) {
      const head: Script["functions"][number]["head"] = [startOf(node), startOf(node.body as Node)];
      functions.push({ name: nameOfFunction(node) ?? nameOfFunction(ancestors.at(-1)!), head });
    }
  });
  return { imports, loops, functions };
}

/** Of a function or a method, or of the variable or property that holds one. */
function nameOfFunction(node: Node): string | undefined {
  const holder = "key" in node ? node.key : "id" in node ? node.id : undefined;
  if (holder?.type === "PrivateName") return `#${holder.id.name}`;
  return holder?.type === "Identifier" ? holder.name : undefined;
}
