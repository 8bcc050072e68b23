import type { z } from "zod";

/** A view or scene as the delta codec knows it. It is plain JSON, so a client can decode a game that it lacks. */
export type Shape =
  | { kind: "string" | "boolean" | "int" | "float" }
  | { kind: "enum"; values: (string | number)[] }
  | { kind: "object"; fields: Record<string, Shape>; numbered?: true }
  | { kind: "list"; item: Shape; key?: string }
  | { kind: "record"; value: Shape }
  | { kind: "nullable"; inner: Shape };

/** An instance of `@colyseus/schema` has at most this many fields, and none with such a name. */
const MOST_FIELDS = 63;
const RESERVED = /^(\d+|constructor)$/;

/** An object that does not fit one instance is `numbered`: its fields travel by their index, in groups that do fit. */
export const slotOf = (index: number) => ({
  group: `group${Math.floor(index / MOST_FIELDS)}`,
  field: `field${index % MOST_FIELDS}`,
});

/**
 * Takes zod's object, array, record, enum, string, number, boolean and nullable. `z.int()` takes 1 to 5 bytes, and any
 * other number 8. A list of objects that come and go should name a unique field, `z.array(robot).meta({ key: "id" })`,
 * so that one removal does not resend all that follow it.
 */
export function shapeOf(schema: z.ZodType, path = "value"): Shape {
  const known = schema as z.ZodObject | z.ZodArray<z.ZodType> | z.ZodRecord<z.ZodString, z.ZodType> | Leaf;
  switch (known.type) {
    case "string":
    case "boolean":
      return { kind: known.type };
    case "number":
      return { kind: known.format?.includes("int") ? "int" : "float" };
    case "enum":
      return { kind: "enum", values: known.options };
    case "nullable":
      return { kind: "nullable", inner: shapeOf(known.unwrap(), path) };
    case "record":
      return { kind: "record", value: shapeOf(known.valueType, `${path}[]`) };
    case "array": {
      const key = known.meta()?.key;
      return { kind: "list", item: shapeOf(known.element, `${path}[]`), ...(typeof key === "string" && { key }) };
    }
    case "object": {
      const fields = Object.entries(known.shape).map(([name, field]) => [name, shapeOf(field, `${path}.${name}`)]);
      const numbered = fields.length > MOST_FIELDS || Object.keys(known.shape).some((name) => RESERVED.test(name));
      return { kind: "object", fields: Object.fromEntries(fields), ...(numbered && { numbered }) };
    }
    default:
      throw new TypeError(
        `${path} is zod's ${schema.type}; only object, array, record, enum, string, number, boolean and nullable can be sent.`,
      );
  }
}

/** A sentence on the first keyed list in which two members have the same key. The value must fit its schema. */
export function findRepeatedKey(shape: Shape, value: unknown, path: string): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (shape.kind === "nullable") return findRepeatedKey(shape.inner, value, path);
  if (shape.kind === "list" && shape.key !== undefined) {
    const keys = new Set<string>();
    for (const { [shape.key]: key } of value as Record<string, unknown>[]) {
      if (keys.has(`${key}`)) return `${path} has two members whose ${shape.key} is ${key}.`;
      keys.add(`${key}`);
    }
  }
  for (const [name, member] of Object.entries(value)) {
    if (typeof member !== "object") continue;
    const inner =
      shape.kind === "object" ? shape.fields[name] : "item" in shape ? shape.item : "value" in shape && shape.value;
    const found = inner && findRepeatedKey(inner, member, `${path}${shape.kind === "list" ? `[${name}]` : `.${name}`}`);
    if (found) return found;
  }
  return undefined;
}

type Leaf = z.ZodString | z.ZodBoolean | z.ZodNumber | z.ZodEnum | z.ZodNullable<z.ZodType>;
