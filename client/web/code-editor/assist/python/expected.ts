import { returnAnnotationOf, typeOf } from "./annotations.ts";
import { argumentsOf, calleeOf, returnsOf, variablesOf } from "./calls.ts";
import type { Resolver } from "./resolver.ts";
import {
  child,
  closest,
  descendants,
  lastName,
  type Node,
  nameOf,
  parameterFor,
  parametersOf,
  partsOf,
  rootOf,
  sibling,
  unquoted,
} from "./tree.ts";
import { type Entry, indexed, itemsOf, only, substitute, type Value } from "./types.ts";

// What is known of an expression from where it stands, and of a parameter from how its function is used.

/** The values that would make sense in the node's place. */
export function expectedAt(resolver: Resolver, node: Node): Value {
  const { parent } = node;
  if (!parent) return [];
  const outer = () => expectedAt(resolver, parent);
  switch (parent.name) {
    case "ReturnStatement":
      return returnedBy(resolver, closest(parent, "FunctionDefinition"));
    case "ArgList":
      return expectedArgument(resolver, node, parent);
    case "ConditionalExpression":
    case "ParenthesizedExpression":
      return outer();
    case "ArrayExpression":
    case "ArrayComprehensionExpression":
    case "TupleExpression":
    case "SetExpression":
      return itemsOf(outer());
    case "DictionaryExpression":
    case "DictionaryComprehensionExpression": {
      const key = sibling(node, -1)?.name === ":" ? sibling(node, -2) : undefined;
      return key
        ? indexed(candidatesFor(resolver, parent, node), key.name === "String" ? unquoted(key) : undefined)
        : [];
    }
    case "BinaryExpression": {
      const [left, right] = [parent.children[0]!, parent.children.at(-1)!];
      if (child(parent, "CompareOp")) return resolver.resolve(node === left ? right : left);
      if (!child(parent, "in")) return outer();
      return node === left ? [] : resolver.builtin("list", resolver.resolve(left));
    }
    case "LiteralPattern":
      return resolver.resolve(closest(parent, "MatchStatement")?.children[1]);
    case "AssignStatement": {
      const [target, annotation] = [parent.children[0]!, child(parent, "TypeDef")?.children.at(-1)];
      if (annotation) return typeOf(resolver, annotation);
      return target.name === "VariableName"
        ? returnedAs(resolver, target)
        : node === target
          ? []
          : resolver.resolve(target);
    }
    default:
      return [];
  }
}

/** The dicts that a display may be, by the strings that it has already, such as its `"do": "move"`. */
export function candidatesFor(resolver: Resolver, display: Node, ignored: Node): Value {
  const written = partsOf(display).filter(
    ([key, , value]) => key!.name === "String" && value?.name === "String" && ![key, value].includes(ignored),
  );
  const fits = (fields: Entry[], [key, , value]: Node[]) => {
    const allowed = fields.find(({ name }) => name === unquoted(key!))?.value() ?? [];
    return allowed.some((type) => type.kind !== "literal" || type.text === unquoted(value!));
  };
  return expectedAt(resolver, display).filter(
    (type) => type.kind !== "record" || written.every((part) => fits(type.fields, part)),
  );
}

function expectedArgument(resolver: Resolver, node: Node, list: Node): Value {
  const callee = calleeOf(resolver, resolver.resolve(sibling(list, -1)));
  const all = argumentsOf(list);
  const argument = all.find((part) => part.at(-1) === node);
  if (!callee || !argument) return [];
  const { annotation } = callee.parameters[parameterFor(callee.parameters, all, argument)] ?? {};
  return substitute(typeOf(resolver, annotation), variablesOf(resolver, callee, list, node.from));
}

const returnedBy = (resolver: Resolver, fn: Node | undefined): Value =>
  fn && isAct(fn) ? resolver.game.action() : typeOf(resolver, fn && returnAnnotationOf(fn));

/** What a variable should hold, if its function returns it. */
export function returnedAs(resolver: Resolver, variable: Node): Value {
  const fn = closest(variable, "FunctionDefinition");
  return fn && returnsOf(fn).some(({ children }) => children[1]?.text === variable.text)
    ? returnedBy(resolver, fn)
    : [];
}

const calls = new WeakMap<Node, Node[]>();

/** The argument lists of all calls in a file. */
function callsIn(root: Node): Node[] {
  if (!calls.has(root))
    calls.set(
      root,
      descendants(root).filter(({ name, parent }) => name === "ArgList" && parent!.name === "CallExpression"),
    );
  return calls.get(root)!;
}

/** What is put into a list or a set that starts empty. */
export const addedTo = (resolver: Resolver, variable: Node): Value =>
  callsIn(rootOf(variable))
    .filter(
      (list) =>
        list.from > variable.from &&
        [".append", ".add"].some((method) => sibling(list, -1)!.text === variable.text + method),
    )
    .slice(0, 1)
    .flatMap((list) => resolver.resolve(argumentsOf(list)[0]?.at(-1)));

/** The calls that are handed a function, with the node that names it there. */
const handOvers = (fn: Node): Node[] =>
  fn.name === "LambdaExpression"
    ? [fn]
    : callsIn(rootOf(fn)).flatMap((list) =>
        partsOf(list).flatMap((part) =>
          lastName(part.at(-1)) === nameOf(fn) && /^[\w.]+$/.test(part.at(-1)!.text) ? part.at(-1)! : [],
        ),
      );

/** Whether it is what Ringside calls each round, under whatever name. */
function isAct(fn: Node): boolean {
  const isRun = ({ parent }: Node) => parent!.name === "ArgList" && /^(\w+\.)?run$/.test(sibling(parent!, -1)!.text);
  return (
    (nameOf(fn) === "act" && parametersOf(fn).filter(({ name }) => name.text !== "self").length === 2) ||
    handOvers(fn).some(isRun)
  );
}

export function valueOfParameter(resolver: Resolver, name: Node): Value {
  const fn = name.parent!.parent!;
  const owner = closest(fn.parent, "Body")?.parent;
  const isMethod = owner?.name === "ClassDefinition" && parametersOf(fn)[0]?.name.text === "self";
  if (isMethod && name.text === "self") return [{ kind: "instance", of: owner, args: [] }];
  const parameters = parametersOf(fn).slice(isMethod ? 1 : 0);
  const index = parameters.findIndex((one) => one.name === name);
  const { annotation, fallback, isRest } = parameters[index]!;
  const { game } = resolver;

  const guesses = [
    () => (isAct(fn) ? ([game.view, game.context][index]?.() ?? []) : []),
    () => (isRest ? resolver.builtin("list", typeOf(resolver, annotation)) : typeOf(resolver, annotation)),
    () => callbacksOf(resolver, fn).flatMap(({ parameters }) => parameters[index] ?? []),
    () => passedTo(resolver, fn, name),
    () => resolver.resolve(fallback),
    () => game.byName(name.text),
  ];
  return guesses.reduce<Value>((found, guess) => (found.length > 0 ? found : guess()), []);
}

/** What those that are handed a function, or that decorate it, take it to be. */
function callbacksOf(resolver: Resolver, fn: Node) {
  const decorators = fn.parent!.children.filter(({ name }) => name === "Decorator");
  const decorated = decorators.flatMap(({ children }) => {
    const [first, ...rest] = children.filter(({ name }) => name === "VariableName");
    const value = rest.reduce(
      (value, { text }) => resolver.member(value, text)?.value() ?? [],
      resolver.resolve(first),
    );
    return typeOf(resolver, calleeOf(resolver, value)?.parameters[0]?.annotation);
  });
  return only("callable", [...decorated, ...handOvers(fn).flatMap((node) => expectedAt(resolver, node))]);
}

/** By the first call, in any of the bot's files, that passes something known. */
function passedTo(resolver: Resolver, fn: Node, parameter: Node): Value {
  const title = nameOf(fn) === "__init__" ? nameOf(closest(fn, "ClassDefinition") ?? fn) : nameOf(fn);

  for (const list of title ? resolver.ownFiles.flatMap(callsIn) : []) {
    const called = sibling(list, -1);
    const callee = lastName(called) === title ? calleeOf(resolver, resolver.resolve(called)) : undefined;
    if (callee?.node !== fn) continue;
    const all = argumentsOf(list);
    const argument = all.find(
      (one) => callee.parameters[parameterFor(callee.parameters, all, one)]?.name === parameter,
    );
    const value = resolver.resolve(argument?.at(-1));
    if (value.length > 0) return value;
  }
  return [];
}
