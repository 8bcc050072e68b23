import { typeOf } from "./annotations.ts";
import { resultOf } from "./calls.ts";
import type { Resolver } from "./resolver.ts";
import { attributesOf, bindingsOf } from "./scopes.ts";
import { child, docOf, isDecorated, type Node, nameOf, partsOf } from "./tree.ts";
import { type Entry, type Instance, only, substitute, type Type, type Value, type Variables } from "./types.ts";

/** Base classes may form a circle in code that is half written. */
const DEEPEST = 12;

const basesOf = (definition: Node) =>
  partsOf(child(definition, "ArgList")).flatMap((part) => (part.length === 1 ? part : []));

/** The `TypeVar`s of a class, as in `Generic[T]`. */
const typeParametersOf = (resolver: Resolver, definition: Node): string[] =>
  basesOf(definition)
    .flatMap((base) => partsOf(child(base, "Subscript")))
    .flatMap(([arg]) => only("variable", typeOf(resolver, arg)).map(({ name }) => name));

export const variablesOfInstance = (resolver: Resolver, { of, args }: Instance): Variables =>
  new Map(typeParametersOf(resolver, of).map((name, index) => [name, args[index] ?? []]));

/** An instance, and then the same as each of its bases. */
function lineOf(resolver: Resolver, self: Instance, depth = 0): Instance[] {
  const bases =
    depth < DEEPEST
      ? only(
          "class",
          basesOf(self.of).flatMap((base) => resolver.resolve(base)),
        )
      : [];
  const known = only("class", substitute(bases, variablesOfInstance(resolver, self)));
  return [self, ...known.flatMap((base) => lineOf(resolver, { ...base, kind: "instance" }, depth + 1))];
}

/** What calling a class makes, which for a `TypedDict` is a dict. */
export function instanceOf(resolver: Resolver, type: Type): Value {
  if (type.kind !== "class") return [];
  const self: Instance = { ...type, kind: "instance" };
  const line = lineOf(resolver, self);
  if (!line.some(({ of }) => basesOf(of).some(({ text }) => /\b_?TypedDict$/.test(text)))) return [self];
  const fields = line.reverse().flatMap(({ of }) => bindingsOf(of).map((binding) => resolver.entry(binding)));
  return [{ kind: "record", name: nameOf(type.of), doc: docOf(type.of), fields }];
}

/** All that may follow a dot. Of several with one name, the first counts. */
export function membersOf(resolver: Resolver, type: Type): Entry[] {
  if (type.kind === "module") return bindingsOf(type.root).map((binding) => resolver.entry(binding));
  if (type.kind === "literal" || type.kind === "record")
    return resolver.builtin(type.kind === "literal" ? "str" : "dict").flatMap((one) => membersOf(resolver, one));
  if (type.kind !== "class" && type.kind !== "instance") return [];
  return lineOf(resolver, { ...type, kind: "instance" }).flatMap((self) =>
    type.kind === "class"
      ? bindingsOf(self.of).map((binding) => resolver.entry(binding))
      : attributesOf(self.of).map((binding) => boundTo(resolver, self, resolver.entry(binding))),
  );
}

function boundTo(resolver: Resolver, self: Instance, entry: Entry): Entry {
  const node = entry.binding!.node;
  const variables = variablesOfInstance(resolver, self);
  if (node.name !== "FunctionDefinition") {
    const isGeneric = [...variables.keys()].some((name) => entry.declared?.includes(name));
    return {
      ...entry,
      declared: isGeneric ? undefined : entry.declared,
      value: () => substitute(entry.value(), variables),
    };
  }
  const method: Value = [{ kind: "function", node, self }];
  if (!isDecorated(node, /property$/)) return { ...entry, value: () => method };
  return { ...entry, declared: child(node, "TypeDef")?.children.at(-1)?.text, value: () => resultOf(resolver, method) };
}
