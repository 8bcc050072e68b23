import type { Binding } from "./scopes.ts";
import { docOf, type Node, nameOf } from "./tree.ts";

export type Instance = { kind: "instance"; of: Node; args: Value[] };
export type Fn = { kind: "function"; node: Node; self?: Instance | undefined };

export type Type =
  | Instance
  | Fn
  | { kind: "class"; of: Node; args: Value[] }
  | { kind: "module"; root: Node }
  /** A dict whose keys are known. */
  | { kind: "record"; name: string; doc: string; fields: Entry[] }
  | { kind: "callable"; parameters: Value[]; returns: Value }
  | { kind: "literal"; text: string }
  | { kind: "variable"; name: string };

/** All that something may be, but for `None`. It is empty where nothing is known. */
export type Value = Type[];

/** A name in a scope, an attribute or a key. `declared` is its annotation, as it is written. */
export type Entry = { name: string; doc: string; declared?: string | undefined; binding?: Binding; value(): Value };

/** What each `TypeVar` stands for. */
export type Variables = Map<string, Value>;

export const only = <Kind extends Type["kind"]>(kind: Kind, value: Value) =>
  value.filter((type): type is Extract<Type, { kind: Kind }> => type.kind === kind);

const isA = (name: string, type: Instance) => nameOf(type.of) === name;

/** What a loop over it gives. */
export const itemsOf = (value: Value): Value =>
  only("instance", value).flatMap((type) => (isA("tuple", type) ? type.args.flat() : (type.args[0] ?? [])));

/** What it gives for an index or a key, which may not be known. */
export function indexed(value: Value, key?: string | number): Value {
  return value.flatMap((type) => {
    if (type.kind === "record") {
      // The values of a table such as `STATS` are all alike.
      const field = key === undefined ? type.fields[0] : type.fields.find(({ name }) => name === key);
      const isTable =
        key !== undefined || new Set(type.fields.map((one) => one.declared ?? print(one.value()))).size === 1;
      return (isTable && field?.value()) || [];
    }
    if (type.kind !== "instance") return [];
    if (isA("dict", type)) return type.args[1] ?? [];
    return (isA("tuple", type) && typeof key === "number" && type.args[key]) || itemsOf([type]);
  });
}

export function substitute(value: Value, variables: Variables): Value {
  const inner = (value: Value) => substitute(value, variables);
  return value.flatMap((type): Value => {
    if (type.kind === "variable") return variables.get(type.name) ?? [];
    if (type.kind === "callable")
      return [{ ...type, parameters: type.parameters.map(inner), returns: inner(type.returns) }];
    return ["args" in type ? { ...type, args: type.args.map(inner) } : type];
  });
}

/** Learns variables from what is passed where `pattern` is asked for. */
export function match(pattern: Value, passed: Value, variables: Variables): void {
  for (const type of pattern) {
    if (type.kind === "variable" && !variables.get(type.name)?.length) variables.set(type.name, passed);
    if (type.kind === "instance" && type.args.length === 1) match(type.args[0]!, itemsOf(passed), variables);
  }
}

export const print = (value: Value): string => [...new Set(value.map(printOne))].join(" | ");

function printOne(type: Type): string {
  if (type.kind === "literal") return JSON.stringify(type.text);
  if (type.kind === "record" || type.kind === "variable") return type.name;
  if (type.kind !== "instance") return type.kind;
  const args = type.args.some((arg) => arg.length > 0) ? type.args.map((arg) => print(arg) || "Any") : undefined;
  return nameOf(type.of).replace(/^_/, "") + (args ? `[${args.join(", ")}]` : "");
}

/** What is said of a type itself. */
export function docOfType(type: Type | undefined): string {
  if (!type) return "";
  if (type.kind === "record") return type.doc;
  const node = "of" in type ? type.of : "node" in type ? type.node : "root" in type ? type.root : undefined;
  return node ? docOf(node) : "";
}
