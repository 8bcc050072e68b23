import type { Binding } from "./scopes.ts";
import type { Node } from "./tree.ts";
import type { Entry, Instance, Type, Value, Variables } from "./types.ts";

/** The types of what a bot is handed and gives back. `byName` is for a parameter of which nothing else is known. */
export type GameTypes = Record<"view" | "action" | "context", () => Value> & { byName(name: string): Value };

/** Says what names and expressions stand for. The rules for expressions, calls and classes reach each other through it. */
export type Resolver = {
  readonly game: GameTypes;
  /** The trees of the bot's own files. */
  readonly ownFiles: Node[];
  /** Works a node out once. While that goes on, nothing is known of it, which ends any circle. */
  once(aspect: "value" | "type" | "binding", node: Node, work: () => Value): Value;
  /** What an expression may give. */
  resolve(node: Node | undefined): Value;
  /** The same for `a` or for `a, b`, which has no node of its own. */
  resolveSeveral(nodes: Node[]): Value;
  /** An instance of a class such as `list`. */
  builtin(name: string, ...args: Value[]): Value;
  module(name: string, from?: Node): Value;
  /** The module after the `from` of an import. */
  sourceOf(statement: Node): Value;
  instanceOf(type: Type): Value;
  variablesOf(self: Instance): Variables;
  members(value: Value): Entry[];
  /** Of the attributes with this name, the first of which anything is known. */
  member(value: Value, name: string): Entry | undefined;
  /** The names that a node sees, a list for each scope from the innermost out. The last value before it comes first. */
  scopesOf(node: Node): Entry[][];
  /** What a name or an attribute refers to. */
  entryOf(node: Node): Entry | undefined;
  entry(binding: Binding): Entry;
};
