import { z } from "zod";
import type { Game } from "./game.ts";

type Schema = z.core.JSONSchema.JSONSchema;
type Bounds = Pick<Schema, "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum">;

/** Enough for every cell of a board of 20 by 20. */
const MOST_ACTIONS = 400;

/** All that a game's action schema allows besides `null`, or `undefined` if that is too much to list. */
export function listedActions({ actionSchema }: Game): unknown[] | undefined {
  const values = valuesOf(z.toJSONSchema(actionSchema, { io: "input", unrepresentable: "any" }));
  const actions = values?.filter((value) => value !== null && actionSchema.safeParse(value).success);
  return actions?.length ? actions : undefined;
}

function valuesOf(schema: Schema | boolean): unknown[] | undefined {
  const values = typeof schema === "object" ? allOf(schema) : undefined;
  return values && values.length <= MOST_ACTIONS ? values : undefined;
}

function allOf(schema: Schema): unknown[] | undefined {
  const { type, properties = {}, required = [], prefixItems } = schema;
  const alternatives =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(type) && type.map((type) => ({ ...schema, type })));
  if ("const" in schema) return [schema.const];
  if (schema.enum) return schema.enum;
  if (alternatives) {
    const lists = alternatives.map(valuesOf);
    return lists.includes(undefined) ? undefined : lists.flat();
  }
  if (type === "null") return [null];
  if (type === "boolean") return [true, false];
  if (type === "integer") return integersOf(schema);
  if (type === "array") return prefixItems && combinationsOf(prefixItems.map(valuesOf));
  if (type !== "object" || !schema.properties) return undefined;
  const names = Object.keys(properties);
  const lists = names.map((name) => {
    const values = valuesOf(properties[name]!);
    return values && (required.includes(name) ? values : [undefined, ...values]);
  });
  return combinationsOf(lists)?.map((values) =>
    Object.fromEntries(names.flatMap((name, at) => (values[at] === undefined ? [] : [[name, values[at]]]))),
  );
}

function integersOf(schema: Schema) {
  const { first, count } = rangeOf(schema);
  return count <= MOST_ACTIONS ? Array.from({ length: count }, (_, at) => first + at) : undefined;
}

/** The whole numbers within a schema's bounds. */
export function rangeOf({ minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below }: Bounds) {
  const least = Math.max(
    Math.ceil(minimum ?? -Infinity),
    typeof above === "number" ? Math.floor(above) + 1 : -Infinity,
  );
  const most = Math.min(Math.floor(maximum ?? Infinity), typeof below === "number" ? Math.ceil(below) - 1 : Infinity);
  return { first: least, count: most - least + 1 };
}

/** Each way to take one value from every list. */
function combinationsOf(lists: (unknown[] | undefined)[]): unknown[][] | undefined {
  let all: unknown[][] = [[]];
  for (const list of lists) {
    if (!list || all.length * list.length > MOST_ACTIONS) return undefined;
    all = all.flatMap((start) => list.map((value) => [...start, value]));
  }
  return all;
}
