import type { Resolver } from "./resolver.ts";
import { child, lastName, type Node, parse, partsOf, unquoted } from "./tree.ts";
import { type Entry, only, type Value } from "./types.ts";

/** Those that stand for their own arguments. */
const WRAPPERS = /^(Optional|Union|Final|ClassVar|Required|NotRequired|ReadOnly)$/;

/** Those of `typing` and `collections` that are read as a list, a dict and so on. */
const CONTAINERS: [RegExp, string][] = [
  [/^(List|Sequence|Iterable|Iterator|Collection|Deque)$/, "list"],
  [/^(Dict|Mapping|DefaultDict)$/, "dict"],
  [/^(Set|FrozenSet)$/, "set"],
  [/^Tuple$/, "tuple"],
];

/** The values that an annotation allows. */
export function typeOf(resolver: Resolver, node: Node | undefined): Value {
  return node ? resolver.once("type", node, () => read(resolver, node)) : [];
}

function read(resolver: Resolver, node: Node): Value {
  const inner = (node: Node | undefined) => typeOf(resolver, node);
  const [first, second] = node.children;
  if (node.name === "String") {
    const quoted = parse(unquoted(node)).children[0]?.children[0];
    return inner(quoted && Object.assign(quoted, { parent: node }));
  }
  if (node.name === "BinaryExpression" || node.name === "ParenthesizedExpression") return node.children.flatMap(inner);
  if (node.name === "CallExpression")
    return made(
      resolver,
      lastName(first),
      partsOf(second).map(([part]) => part!),
    );
  if (second?.name === "Subscript") {
    const [name, args] = [lastName(first), partsOf(second).map(([part]) => part!)];
    if (WRAPPERS.test(name)) return args.flatMap(inner);
    if (name === "Literal") return args.flatMap((arg) => resolver.resolve(arg));
    if (name === "Callable")
      return [{ kind: "callable", parameters: partsOf(args[0]).map(([part]) => inner(part)), returns: inner(args[1]) }];
    const given = args.filter(({ text }) => text !== "...").map(inner);
    return inner(first).map((type) => (type.kind === "instance" ? { ...type, args: given } : type));
  }
  const container = CONTAINERS.find(([names]) => names.test(lastName(node)))?.[1];
  if (container) return resolver.builtin(container);
  const binding = resolver.entryOf(node)?.binding;
  const alias = binding?.assignment?.values[0];
  if (alias) return inner(alias);
  // A plain `Context` is one for this game.
  const [context] = only("instance", lastName(node) === "Context" ? resolver.game.context() : []);
  return resolver
    .resolve(node)
    .flatMap((type) => (type.kind === "class" && type.of === context?.of ? context : resolver.instanceOf(type)));
}

/** `TypeVar("T")`, and `TypedDict("Name", {...})`, which is for keys that cannot be names. */
function made(resolver: Resolver, maker: string, [title, fields]: Node[]): Value {
  const name = title ? unquoted(title) : "";
  if (maker === "TypeVar") return [{ kind: "variable", name }];
  if (maker !== "TypedDict") return [];
  const entries = partsOf(fields).map(
    ([key, , type]): Entry => ({
      name: unquoted(key!),
      doc: "",
      declared: type?.text,
      value: () => typeOf(resolver, type),
    }),
  );
  return [{ kind: "record", name, doc: "", fields: entries }];
}

export const returnAnnotationOf = (fn: Node) => child(fn, "TypeDef")?.children.at(-1);

/** An annotation as it reads best: on one line, and without the quotes and the names that only Python needs. */
export const tidy = (annotation: string) =>
  annotation
    .replace(/\s+/g, " ")
    .replace(/\b(List|Dict|Set|Tuple)\[/g, (generic) => generic.toLowerCase())
    .replace(/Literal\[[^\]]*\]|= ".*|(["'])/g, (kept, quote) => (quote ? "" : kept))
    .replace(/\b(ringside|typing|maze|royale|zombies)\.|\b_(?=[A-Z])/g, "");
