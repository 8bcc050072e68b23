import type { Explanation } from "../service.ts";
import { returnAnnotationOf, tidy, typeOf } from "./annotations.ts";
import { type Callee, calleeOf, resultOf } from "./calls.ts";
import type { Resolver } from "./resolver.ts";
import { docOf, nameOf } from "./tree.ts";
import { docOfType, type Entry, print } from "./types.ts";

/** A signature's parts. */
export function describe(resolver: Resolver, { node, parameters, makes, self }: Callee) {
  const annotation = returnAnnotationOf(node);
  const isGeneric = /\b[A-Z]\b/.test(annotation?.text ?? "") && self;
  const known = (!annotation || isGeneric) && print(resultOf(resolver, [{ kind: "function", node, self }]));
  const result = makes ? "" : known || tidy(annotation?.text ?? "");
  return {
    parameters: parameters.map(({ text }) => tidy(text)),
    tail: result ? `) -> ${result}` : ")",
    doc: docOf(node) || (makes ? docOf(makes.of) : ""),
  };
}

/** With the icon and the type that a list shows. */
export function explanationOf(resolver: Resolver, entry: Entry): Explanation & { kind: string; type: string } {
  const { name, declared, binding } = entry;
  const value = entry.value();
  const [first] = value;
  // What `list` or `int` is needs no saying.
  const isPlain = first?.kind === "instance" && resolver.builtin(nameOf(first.of)).length > 0;
  const doc = entry.doc || (isPlain ? "" : docOfType(first));
  const callee = first?.kind === "function" || first?.kind === "class" ? calleeOf(resolver, value) : undefined;
  if (callee) {
    const { parameters, tail } = describe(resolver, callee);
    const type = `(${parameters.join(", ")}${tail}`;
    return { kind: callee.makes ? "class" : "function", type, code: name + type, doc };
  }
  if (first?.kind === "class" || first?.kind === "module")
    return { kind: first.kind === "class" ? "class" : "namespace", type: "", code: `${first.kind} ${name}`, doc };
  const alias = binding?.assignment?.values[0];
  if (!first && !declared && alias && typeOf(resolver, alias).length > 0)
    return { kind: "type", type: "", code: `${name} = ${tidy(alias.text)}`, doc };
  const type = declared && !(first && /^(dict|Any)$/.test(declared)) ? tidy(declared) : print(value);
  const constant = /^[A-Z_]+$/.test(name) && alias?.name === "Number" ? ` = ${alias.text}` : "";
  return { kind: "variable", type, code: (type ? `${name}: ${type}` : name) + constant, doc };
}
