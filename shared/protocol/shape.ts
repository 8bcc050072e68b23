import type { z } from "zod";

/** A view or scene as the delta codec knows it. It is plain JSON, so a client can decode a game that it lacks. */
export type Shape =
  | { kind: "string" | "boolean" | "int" | "float" }
  | { kind: "enum"; values: string[] }
  | { kind: "object"; fields: Record<string, Shape> }
  | { kind: "list"; item: Shape; key?: string }
  | { kind: "record"; value: Shape }
  | { kind: "nullable"; inner: Shape };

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
      return { kind: "enum", values: known.options.map(String) };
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
      return { kind: "object", fields: Object.fromEntries(fields) };
    }
    default:
      throw new TypeError(
        `${path} is zod's ${schema.type}; only object, array, record, enum, string, number, boolean and nullable sync.`,
      );
  }
}

type Leaf = z.ZodString | z.ZodBoolean | z.ZodNumber | z.ZodEnum | z.ZodNullable<z.ZodType>;
