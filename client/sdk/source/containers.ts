// Writes enums and namespaces as `tsc` does. Sucrase drops a namespace, and gets the rarer enums wrong.
import type { Node, Program, TSEnumDeclaration, TSModuleDeclaration } from "@babel/types";
import type MagicString from "magic-string";
import { itemsOf, namesIn, namesOf, walkVariables } from "./scopes.ts";

type Declaration = TSEnumDeclaration | TSModuleDeclaration;

/** All the declarations of one name merge into one object. */
type Container = { members: Set<string>; texts: Set<string>; exported: Map<string, Container> };

/** One of those declarations. It becomes a function, whose parameter `self` is that object. */
type Part = { container: Container; self: string };

const unwrap = (node: Node) => (node.type === "ExportNamedDeclaration" && node.declaration) || node;
const isExported = (node: Node) => node !== unwrap(node) || ("isExport" in node && node.isExport);
const nameOf = (id: Node) => (id.type === "StringLiteral" ? id.value : namesOf(id)[0]!);

/** `namespace A.B {}` holds B, as if it exported it. */
const statementsOf = ({ body }: TSModuleDeclaration): Node[] => (body?.type === "TSModuleBlock" ? body.body : [body!]);

/** Whether anything is left of a statement once its types are gone. */
function isValue(statement: Node): boolean {
  const node = unwrap(statement);
  if (node.type === "TSEnumDeclaration") return !node.declare || node.const === true;
  if ("declare" in node && node.declare) return false;
  if (node.type === "TSModuleDeclaration") return statementsOf(node).some(isValue);
  if (node.type === "TSImportEqualsDeclaration") return node.isExport;
  return !node.type.startsWith("TS") && node.type !== "EmptyStatement";
}

export class ContainerWriter {
  readonly #out: MagicString;
  readonly #parts = new Map<Node, Part>();

  constructor(out: MagicString) {
    this.#out = out;
  }

  /** Call it for each node that holds statements, parents first. */
  write(block: Node, parent: Node | undefined): void {
    const isDotted = block.type === "TSModuleDeclaration" && block.body?.type === "TSModuleDeclaration";
    const owner = this.#parts.get(isDotted ? block : block.type === "TSModuleBlock" ? parent! : block);
    const local = new Map<string, Container>();
    const declared = new Set<string>();
    for (const statement of isDotted ? statementsOf(block) : itemsOf(block)) {
      const node = unwrap(statement);
      const into = isDotted || isExported(statement) ? owner : undefined;
      if (into && statement !== node) this.#replace(statement.start!, node.start!, "");
      if (!isValue(node)) continue;
      const names = namesOf(node);
      for (const name of into ? names : []) into!.container.members.add(name);
      if (node.type === "TSEnumDeclaration" || node.type === "TSModuleDeclaration") {
        const isFirst = !declared.has(names[0]!);
        if (!isFirst && !into && statement !== node) this.#replace(statement.start!, node.start!, "");
        const keyword = isFirst && (block.type === "Program" ? "var" : "let");
        this.#writeContainer(node, keyword, into, into?.container.exported ?? local);
      } else this.#writeExport(node, into);
      for (const name of names) declared.add(name);
    }
  }

  /** Call it last. It turns each use of a member's bare name into a use of its container. */
  qualifyMembers(program: Program): void {
    if (this.#parts.size === 0) return;
    const scopes = new Map<Node, Set<string>>();
    const namesAt = (node: Node) => scopes.get(node) ?? scopes.set(node, new Set(ownNamesIn(node))).get(node)!;
    walkVariables(program, ({ name, start }, ancestors) => {
      const declarator = ancestors.findLast((node) => node.type === "VariableDeclarator");
      if (declarator && start! < declarator.id.end! && namesOf(declarator).includes(name)) return;
      const home = ancestors.findLast(
        (node) => this.#parts.get(node)?.container.members.has(name) || namesAt(node).has(name),
      );
      const part = home && this.#parts.get(home);
      const isShorthand = ancestors
        .slice(-2)
        .some((node) => "shorthand" in node && node.shorthand && node.start === start);
      if (part) this.#out.prependRight(start!, `${isShorthand ? `${name}: ` : ""}${part.self}.`);
    });
  }

  #writeContainer(node: Declaration, keyword: string | false, into: Part | undefined, all: Map<string, Container>) {
    const name = nameOf(node.id);
    const container = all.get(name) ?? { members: new Set(), texts: new Set(), exported: new Map() };
    const part = { container, self: `${name}$${node.start}` };
    all.set(name, container);
    this.#parts.set(node, part);
    const isDotted = node.type === "TSModuleDeclaration" && node.body?.type === "TSModuleDeclaration";
    const opening = `${keyword ? `${keyword} ${name}` : ""}; (function (${part.self}) ${isDotted ? "{" : ""}`;
    this.#replace(node.start!, isDotted ? node.body!.start! : node.id.end!, opening);
    if (node.type === "TSEnumDeclaration") this.#writeMembers(node, part);
    const object = into ? `${name} = ${into.self}.${name} ??= {}` : `${name} || (${name} = {})`;
    this.#out.prependLeft(node.end!, `${isDotted ? "}" : ""})(${object});`);
  }

  #writeMembers({ members, end }: TSEnumDeclaration, { container, self }: Part): void {
    let next = "0";
    for (const [index, { id, initializer, start, end: memberEnd }] of members.entries()) {
      const key = JSON.stringify(nameOf(id));
      const isText = initializer && givesText(initializer, container);
      container.members.add(nameOf(id));
      if (isText) container.texts.add(nameOf(id));
      const [before, after] = isText ? [`${self}[${key}]`, ";"] : [`${self}[${self}[${key}]`, `] = ${key};`];
      this.#replace(start!, id.end!, initializer ? before : `${before} = ${next}`);
      this.#out.appendLeft(memberEnd!, after);
      this.#replace(memberEnd!, members[index + 1]?.start ?? end! - 1, "");
      next = `${self}[${key}] + 1`;
    }
  }

  #writeExport(node: Node, into: Part | undefined): void {
    if (node.type === "TSImportEqualsDeclaration")
      this.#replace(node.start!, node.id.start!, into ? "const " : "export const ");
    if (!into) return;
    const copy = (declaration: Node) => namesOf(declaration).map((name) => `${into.self}.${name} = ${name}`);
    if (node.type !== "VariableDeclaration") return void this.#out.appendLeft(node.end!, `; ${copy(node)};`);
    // One variable's value may use the one before it.
    for (const one of node.declarations) this.#out.appendLeft(one.end!, `, {} = [${copy(one)}]`);
  }

  /** Every line stays where it was. */
  #replace(start: number, end: number, text: string): void {
    if (start < end) this.#out.update(start, end, text + this.#out.original.slice(start, end).replace(/[^\r\n]/g, ""));
  }
}

/** A namespace's exported variables are its container's. Its exported functions can be called before they are copied. */
function ownNamesIn(node: Node): string[] {
  if (node.type !== "TSModuleBlock") return namesIn(node);
  const isOwn = (statement: Node) => !isExported(statement) || unwrap(statement).type !== "VariableDeclaration";
  return node.body.filter(isValue).filter(isOwn).flatMap(namesOf);
}

/** Only a number maps back to its name. */
function givesText(node: Node, container: Container): boolean {
  if (node.type === "Identifier") return container.texts.has(node.name);
  if (node.type === "MemberExpression") return !node.computed && givesText(node.property, container);
  if (node.type !== "BinaryExpression") return node.type === "StringLiteral" || node.type === "TemplateLiteral";
  return node.operator === "+" && (givesText(node.left, container) || givesText(node.right, container));
}
