import { type Place, type Service, type Subject, signatureOf } from "../service.ts";
import { argumentsOf, calleeOf } from "./calls.ts";
import { choicesAt, keysAt } from "./choices.ts";
import { describe, explanationOf } from "./describe.ts";
import { Inference } from "./inference.ts";
import { Modules } from "./modules.ts";
import type { Resolver } from "./resolver.ts";
import { bindingsOf } from "./scopes.ts";
import { closest, type Node, nodeAt, parameterFor, sibling, unquoted } from "./tree.ts";
import type { Entry } from "./types.ts";
import { FILLER, finished } from "./unfinished.ts";

/** Reads the hints and docstrings of ringside.py, and follows them through the bot's own code. */
export function openPython(subject: Subject): Service {
  const modules = new Modules();
  function open({ sources, path, at }: Place, filler = ""): [Resolver, Node] {
    const text = sources.get(path)!;
    const root = modules.open(
      new Map(sources).set(path, finished(text.slice(0, at) + filler + text.slice(at), at)),
      path,
    );
    return [new Inference(modules, subject), nodeAt(root, at)];
  }

  return {
    complete(place) {
      const [resolver, node] = open(place, FILLER);
      return choicesAt(resolver, node, modules);
    },

    explain(place) {
      const [resolver, node] = open(place);
      const entry = entryAt(resolver, node);
      const explanation = entry && explanationOf(resolver, entry);
      return explanation && (explanation.doc || explanation.code !== entry.name)
        ? { ...explanation, from: node.from, to: node.to }
        : undefined;
    },

    signature(place) {
      const [resolver, node] = open(
        place,
        /[(,=]\s*$/.test(place.sources.get(place.path)!.slice(Math.max(0, place.at - 200), place.at)) ? FILLER : "",
      );
      const list = closest(node, "ArgList");
      const called = list && sibling(list, -1);
      const callee = called && calleeOf(resolver, resolver.resolve(called));
      if (!callee) return undefined;
      const all = argumentsOf(list);
      const argument = all.findLast(([first]) => first!.from <= place.at);
      const index = argument ? parameterFor(callee.parameters, all, argument) : 0;
      const { parameters, tail, doc } = describe(resolver, callee);
      return signatureOf(`${/\w*$/.exec(called.text)![0]}(`, parameters, tail, index, doc);
    },
  };
}

function entryAt(resolver: Resolver, node: Node): Entry | undefined {
  const { parent } = node;
  if (node.name === "String") return keysAt(resolver, node).find(({ name }) => name === unquoted(node));
  if (node.name === "PropertyName") return resolver.entryOf(parent!);
  if (node.name !== "VariableName" || (parent!.name === "ArgList" && sibling(node, 1)?.name === "AssignOp"))
    return undefined;
  const parameter = parent!.name === "ParamList" && bindingsOf(parent!.parent!).find((one) => one.node === node);
  return parameter ? resolver.entry(parameter) : resolver.entryOf(node);
}
