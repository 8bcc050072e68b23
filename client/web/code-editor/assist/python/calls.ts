import { returnAnnotationOf, typeOf } from "./annotations.ts";
import type { Resolver } from "./resolver.ts";
import { isComprehension } from "./scopes.ts";
import {
  child,
  descendants,
  isDecorated,
  isDefinition,
  type Node,
  type Parameter,
  parameterFor,
  parametersOf,
  partsOf,
} from "./tree.ts";
import { type Fn, type Instance, match, only, substitute, type Value, type Variables } from "./types.ts";

/** A function as it is called, which is without its `self`. To call a class is to call its `__init__`. */
export type Callee = Fn & { parameters: Parameter[]; makes?: Instance };

export function calleeOf(resolver: Resolver, value: Value): Callee | undefined {
  const [type] = value;
  if (type?.kind === "function") {
    const isBound = type.self && !isDecorated(type.node, /staticmethod/);
    return { ...type, parameters: parametersOf(type.node).slice(isBound ? 1 : 0) };
  }
  const self = type?.kind === "class" ? ({ ...type, kind: "instance" } as const) : type;
  if (self?.kind !== "instance") return undefined;
  const method = resolver.member([self], self === type ? "__call__" : "__init__")?.value();
  const callee = calleeOf(resolver, only("function", method ?? []));
  return callee && self !== type ? { ...callee, makes: self } : callee;
}

/** A call's arguments. A comprehension is one, whatever commas it has. */
export function argumentsOf(list: Node): Node[][] {
  return isComprehension(list) ? [[list]] : partsOf(list);
}

/** What the callee's `TypeVar`s stand for, by its `self` and the arguments in `list` before `end`. */
export function variablesOf(resolver: Resolver, callee: Callee, list: Node | undefined, end = Infinity): Variables {
  const variables = callee.self ? resolver.variablesOf(callee.self) : new Map();
  const all = list ? argumentsOf(list) : [];
  for (const argument of all) {
    const annotation = callee.parameters[parameterFor(callee.parameters, all, argument)]?.annotation;
    const passed = argument.at(-1)!;
    if (annotation && passed.to <= end) match(typeOf(resolver, annotation), resolver.resolve(passed), variables);
  }
  return variables;
}

export function resultOf(resolver: Resolver, called: Value, list?: Node): Value {
  const callee = calleeOf(resolver, called);
  if (!callee)
    return called.flatMap((type) =>
      type.kind === "callable" ? type.returns : type.kind === "class" ? resolver.instanceOf(type) : [],
    );
  const variables = variablesOf(resolver, callee, list);
  const { makes, node } = callee;
  if (makes)
    return [{ ...makes, args: [...resolver.variablesOf(makes).keys()].map((name) => variables.get(name) ?? []) }];
  const annotation = returnAnnotationOf(node);
  if (annotation) return substitute(typeOf(resolver, annotation), variables);
  return returnsOf(node).flatMap(({ children }) => resolver.resolveSeveral(children.slice(1)));
}

export const returnsOf = (fn: Node) =>
  descendants(child(fn, "Body") ?? fn, isDefinition).filter(({ name }) => name === "ReturnStatement");
