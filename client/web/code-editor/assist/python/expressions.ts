import { typeOf } from "./annotations.ts";
import { resultOf } from "./calls.ts";
import type { Resolver } from "./resolver.ts";
import { isComprehension } from "./scopes.ts";
import { child, lastName, type Node, partsOf, unquoted } from "./tree.ts";
import { indexed, only, type Value } from "./types.ts";

/** What an expression may give. */
export function evaluate(resolver: Resolver, node: Node): Value {
  const resolve = (node: Node | undefined) => resolver.resolve(node);
  const [first, second] = node.children;
  const last = node.children.at(-1);
  const items = () => partsOf(node).map((part) => resolve(part.at(-1)));
  if (isComprehension(node)) {
    if (node.name.startsWith("Dictionary")) return resolver.builtin("dict", resolve(second), resolve(node.children[3]));
    return resolver.builtin(node.name.startsWith("Set") ? "set" : "list", resolve(second));
  }
  switch (node.name) {
    case "VariableName":
      // A wrong indent above may have ended the function whose parameter it is.
      return resolver.entryOf(node)?.value() ?? resolver.game.byName(node.text);
    case "String":
      return [{ kind: "literal", text: unquoted(node) }];
    case "FormatString":
      return resolver.builtin("str");
    case "Number":
      return resolver.builtin(node.text.includes(".") ? "float" : "int");
    case "Boolean":
      return resolver.builtin("bool");
    case "ArrayExpression":
    case "SetExpression":
      return resolver.builtin(node.name === "SetExpression" ? "set" : "list", items().slice(0, 8).flat());
    case "TupleExpression":
      return resolver.builtin("tuple", ...items());
    case "DictionaryExpression":
      return dictOf(resolver, partsOf(node));
    case "ParenthesizedExpression":
      return resolve(second);
    case "NamedExpression":
      return resolve(last);
    case "ConditionalExpression":
      return [...resolve(first), ...resolve(last)];
    case "UnaryExpression":
      return first!.name === "not" ? resolver.builtin("bool") : resolve(last);
    case "BinaryExpression":
      if (second?.name === "or" || second?.name === "and") return [...resolve(first), ...resolve(last)];
      return second?.name === "ArithOp" || second?.name === "BitOp" ? resolve(first) : resolver.builtin("bool");
    case "LambdaExpression":
      return [{ kind: "callable", parameters: [], returns: resolve(last) }];
    case "MemberExpression":
      return second?.name === "Subscript"
        ? subscripted(resolver, first!, second)
        : (resolver.entryOf(node)?.value() ?? []);
    case "CallExpression": {
      const records = dictReadBy(resolver, second!);
      return records.length > 0 ? indexed(records, keyOf(second!)) : resultOf(resolver, resolve(first), second);
    }
    default:
      return [];
  }
}

/** The dict with known keys that a subscript, or the arguments of `get`, look into. */
export function dictReadBy(resolver: Resolver, brackets: Node) {
  const before = brackets.parent!.children[0]!;
  const isGet = brackets.name === "ArgList" && before.name === "MemberExpression" && lastName(before) === "get";
  return only(
    "record",
    resolver.resolve(isGet ? before.children[0] : brackets.name === "Subscript" ? before : undefined),
  );
}

function keyOf(brackets: Node): string | number | undefined {
  const key = brackets.children[1];
  return key?.name === "String" ? unquoted(key) : key?.name === "Number" ? Number(key.text) : undefined;
}

function subscripted(resolver: Resolver, base: Node, brackets: Node): Value {
  const value = resolver.resolve(base);
  if (child(brackets, "Slice")) return value;
  const generics = only("class", value).map((type) => ({
    ...type,
    args: partsOf(brackets).map(([arg]) => typeOf(resolver, arg)),
  }));
  return [...generics, ...indexed(value, keyOf(brackets))];
}

function dictOf(resolver: Resolver, parts: Node[][]): Value {
  const [key, , value] = parts[0] ?? [];
  if (key?.name !== "String") return resolver.builtin("dict", resolver.resolve(key), resolver.resolve(value));
  const named = parts.filter(([key]) => key!.name === "String");
  const fields = named.map(([key, , value]) => ({
    name: unquoted(key!),
    doc: "",
    value: () => resolver.resolve(value),
  }));
  return [{ kind: "record", name: "dict", doc: "", fields }];
}
