import type { Subject } from "../service.ts";
import { typeOf } from "./annotations.ts";
import { addedTo, returnedAs, valueOfParameter } from "./expected.ts";
import { evaluate } from "./expressions.ts";
import { gameOf } from "./game.ts";
import { instanceOf, membersOf, variablesOfInstance } from "./members.ts";
import type { Modules } from "./modules.ts";
import type { GameTypes, Resolver } from "./resolver.ts";
import { type Binding, bindingsOf, scopesAround } from "./scopes.ts";
import { child, docOf, docstringOf, isDefinition, type Node, sibling, split } from "./tree.ts";
import { type Entry, type Instance, indexed, itemsOf, only, type Type, type Value } from "./types.ts";

/** More than this is of no use to a reader, and could double with each line. */
const MOST_TYPES = 64;

/** Works out what names and expressions stand for, in the files as they are for one question. */
export class Inference implements Resolver {
  readonly game: GameTypes;
  readonly ownFiles: Node[];
  readonly #modules: Modules;
  readonly #known = { value: new Map<Node, Value>(), type: new Map<Node, Value>(), binding: new Map<Node, Value>() };

  constructor(modules: Modules, subject: Subject) {
    this.#modules = modules;
    this.ownFiles = modules.own;
    this.game = gameOf(this, subject);
  }

  once(aspect: "value" | "type" | "binding", node: Node, work: () => Value): Value {
    const known = this.#known[aspect];
    if (!known.has(node)) known.set(node, []).set(node, work().slice(0, MOST_TYPES));
    return known.get(node)!;
  }

  resolve(node: Node | undefined): Value {
    return node ? this.once("value", node, () => evaluate(this, node)) : [];
  }

  resolveSeveral(nodes: Node[]): Value {
    const values = split(nodes).map((part) => this.resolve(part.at(-1)));
    return values.length > 1 ? this.builtin("tuple", ...values) : values.flat();
  }

  builtin(name: string, ...args: Value[]): Value {
    const of = bindingsOf(this.#modules.builtins).find((binding) => binding.name === name)?.node;
    return of ? [{ kind: "instance", of, args }] : [];
  }

  module(name: string, from?: Node): Value {
    const root = this.#modules.find(name, from);
    return root ? [{ kind: "module", root }] : [];
  }

  instanceOf = (type: Type) => instanceOf(this, type);
  variablesOf = (self: Instance) => variablesOfInstance(this, self);
  members = (value: Value) => value.flatMap((type) => membersOf(this, type));

  member(value: Value, name: string): Entry | undefined {
    return mostKnown(this.members(value).filter((entry) => entry.name === name));
  }

  scopesOf(node: Node, name?: string): Entry[][] {
    return [...scopesAround(node), this.#modules.builtins].map((scope) => {
      // A field such as the view's `maze` has only an annotation, and so hides no name from the next.
      const isField = (one: Binding) => scope.name === "ClassDefinition" && one.assignment?.values.length === 0;
      const bindings = bindingsOf(scope).filter(
        (one) => (!name || one.name === name || one.name === "*") && !isField(one),
      );
      const isBefore = (one: Binding) => one.node.from <= node.from;
      return [...bindings.filter(isBefore).reverse(), ...bindings.filter((one) => !isBefore(one))]
        .flatMap((one) => (one.name === "*" ? this.members(this.sourceOf(one.node.parent!)) : this.entry(one)))
        .filter((entry) => !name || entry.name === name);
    });
  }

  entryOf(node: Node): Entry | undefined {
    if (node.name === "VariableName")
      return mostKnown(this.scopesOf(node, node.text).find(({ length }) => length > 0) ?? []);
    const name = child(node, "PropertyName");
    return name && this.member(this.resolve(node.children[0]), name.text);
  }

  entry(binding: Binding): Entry {
    const { name, node, assignment } = binding;
    const annotation =
      sibling(node, 1)?.name === "TypeDef" && !isDefinition(node) ? sibling(node, 1)!.children.at(-1) : undefined;
    const doc = isDefinition(node) ? docOf(node) : docstringOf(assignment && sibling(assignment.statement, 1));
    const value = () => this.once("binding", node, () => this.#valueOfBinding(binding, annotation));
    return { name, doc, declared: annotation?.text, binding, value };
  }

  sourceOf(statement: Node): Value {
    return this.module(/^from\s*(\S+)/.exec(statement.text)?.[1] ?? "", statement);
  }

  #valueOfBinding({ node, assignment }: Binding, annotation: Node | undefined): Value {
    if (node.name === "ClassDefinition") return [{ kind: "class", of: node, args: [] }];
    if (node.name === "FunctionDefinition") return [{ kind: "function", node }];
    if (node.parent!.name === "ParamList") return valueOfParameter(this, node);
    if (node.parent!.name === "ImportStatement") return this.#imported(node);
    const declared = typeOf(this, annotation);
    if (!assignment || declared.length > 0) return declared;

    const { values, isLoop, indices } = assignment;
    const whole = isLoop ? itemsOf(this.resolve(values[0])) : this.resolveSeveral(values);
    const value = indices.reduce<Value>(indexed, whole);
    // An empty list or dict is known by what becomes of it.
    const [empty] = only("instance", value).filter(({ args }) => args.length > 0 && args.flat().length === 0);
    if (!empty) return value;
    const returned = only("instance", returnedAs(this, node)).filter(({ of }) => of === empty.of);
    return returned.length > 0 ? returned : [{ ...empty, args: [addedTo(this, node), ...empty.args.slice(1)] }];
  }

  #imported(node: Node): Value {
    const statement = node.parent!;
    const before = statement.text.slice(0, node.to - statement.from);
    const name = /([\w.]+)(\s+as\s+\w+)?$/.exec(before)?.[1] ?? "";
    if (!child(statement, "from")) return this.module(name);
    const from = /^from\s*(\S+)/.exec(before)?.[1] ?? "";
    return (
      this.member(this.sourceOf(statement), name)?.value() ??
      this.module(`${from.replace(/\w$/, "$&.")}${name}`, statement)
    );
  }
}

const mostKnown = (entries: Entry[]) => entries.find((entry) => entry.value().length > 0) ?? entries[0];
