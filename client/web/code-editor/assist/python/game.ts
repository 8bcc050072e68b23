import type { JsonSchema } from "../../../../../shared/event/views.ts";
import type { Subject } from "../service.ts";
import { typeOf } from "./annotations.ts";
import type { GameTypes, Resolver } from "./resolver.ts";
import { only, type Value } from "./types.ts";

const BUILTINS = { string: "str", integer: "int", number: "float", boolean: "bool" };

/** From ringside.py, or for a plug-in from its schemas. */
export function gameOf(resolver: Resolver, { game, schemas }: Subject): GameTypes {
  function ofHelper(...path: string[]): Value {
    const owner = path
      .slice(0, -1)
      .reduce((value, name) => resolver.member(value, name)?.value() ?? [], resolver.module("ringside"));
    const { binding, value } = resolver.member(owner, path.at(-1)!) ?? {};
    const alias = binding?.assignment?.values[0];
    return alias ? typeOf(resolver, alias) : (value?.().flatMap((type) => resolver.instanceOf(type)) ?? []);
  }
  const ofGame = (name: "View" | "Action" | "Setup") => () =>
    schemas ? ofSchema(resolver, schemas[name.toLowerCase() as Lowercase<typeof name>], name) : ofHelper(game, name);
  const [view, action, setup] = [ofGame("View"), ofGame("Action"), ofGame("Setup")];
  const context = (): Value => only("instance", ofHelper("Context")).map((type) => ({ ...type, args: [setup()] }));
  const robot = () => ofHelper(game, "Controller");
  const named = new Map(Object.entries({ view, context, setup, robot }));
  const byName = (name: string) => named.get(name)?.() ?? [];
  return { view, action, context, byName };
}

function ofSchema(resolver: Resolver, schema: JsonSchema, name = "dict"): Value {
  const inner = (schema: JsonSchema | false | undefined) => ofSchema(resolver, schema || {});
  const { type, properties, items, prefixItems, additionalProperties, description = "" } = schema;
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values)
    return values.flatMap(
      (text): Value => (typeof text === "string" ? [{ kind: "literal", text }] : resolver.builtin("int")),
    );
  const choices = schema.anyOf ?? schema.oneOf ?? (Array.isArray(type) && type.map((type) => ({ ...schema, type })));
  if (choices) return choices.flatMap(inner);
  if (type === "array") return resolver.builtin("list", (prefixItems ?? [items]).flatMap(inner));
  if (type !== "object") return resolver.builtin(BUILTINS[type as keyof typeof BUILTINS] ?? "");
  if (!properties) return resolver.builtin("dict", resolver.builtin("str"), inner(additionalProperties));
  const fields = Object.entries(properties).map(([name, field]) => ({
    name,
    doc: field.description ?? "",
    value: () => inner(field),
  }));
  return [{ kind: "record", name, doc: description, fields }];
}
