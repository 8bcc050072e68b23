import { type MapSchema, type Schema, schema, t } from "@colyseus/schema";
import { type Shape, slotOf } from "./shape.ts";

/**
 * Copies plain values into `@colyseus/schema` instances, touching only what changed, so that Colyseus sends deltas.
 * `plainOf` turns the decoded instances back into the same values.
 *
 * Every collection is an `items` map inside an instance of its own: ArraySchema misorders some patches, and a
 * collection can neither hold another directly nor be optional.
 */
export interface Mirror {
  /** The type of a field that holds this. */
  type: FieldType;
  /**
   * Makes `node`, which mirrors `before`, mirror `value`; both are `undefined` the first time. Returns what the field
   * should now hold.
   */
  write(node: unknown, before: unknown, value: unknown): unknown;
}

type FieldType = (typeof PRIMITIVES)[keyof typeof PRIMITIVES] | SchemaClass;
type SchemaClass = new () => Schema;
type Fields = Record<string, unknown>;

// Unlike "float64", "number" is compact, but it rounds fractions.
const PRIMITIVES = { string: "string", boolean: "boolean", int: "number", float: "float64" } as const;

export function mirrorOf(shape: Shape): Mirror {
  switch (shape.kind) {
    case "enum": {
      const numbers = new Map(shape.values.map((value, index) => [value, index]));
      return { type: "number", write: (_node, _before, value) => numbers.get(value as string) };
    }
    case "object":
      return shape.numbered ? numberedMirror(shape.fields) : objectMirror(shape.fields);
    case "nullable":
      return nullableMirror(mirrorOf(shape.inner));
    case "record":
      return recordMirror(mirrorOf(shape.value));
    case "list":
      return shape.key === undefined ? listMirror(mirrorOf(shape.item)) : keyedListMirror(shape.item, shape.key);
    default:
      return { type: PRIMITIVES[shape.kind], write: (_node, _before, value) => value };
  }
}

export function classOf(fields: Record<string, unknown>): SchemaClass {
  return schema(fields as Parameters<typeof schema>[0]) as unknown as SchemaClass;
}

const fieldOf = (type: FieldType) => (typeof type === "string" ? t[type]() : t.ref(type as never)).optional();

export const mapOf = (type: FieldType) => t.map(type as never);

function instanceMirror<Node, Value>(
  fields: Record<string, unknown>,
  update: (node: Node, before: Value | undefined, value: Value) => void,
): Mirror {
  const type = classOf(fields);
  return {
    type,
    write(existing, before, value) {
      if (existing !== undefined && before === value) return existing;
      const node = existing ?? new type();
      update(node as Node, before as Value | undefined, value as Value);
      return node;
    },
  };
}

function objectMirror(shapes: Record<string, Shape>): Mirror {
  const fields = Object.entries(shapes).map(([name, shape]) => ({ name, mirror: mirrorOf(shape) }));
  const types = Object.fromEntries(fields.map(({ name, mirror }) => [name, fieldOf(mirror.type)]));
  return instanceMirror<Fields, Fields>(types, (node, before, value) => {
    for (const { name, mirror } of fields) {
      if (before?.[name] === value[name]) continue;
      const held = node[name];
      const next = mirror.write(held, before?.[name], value[name]);
      if (next !== held) node[name] = next;
    }
  });
}

function numberedMirror(shapes: Record<string, Shape>): Mirror {
  const slots = Object.keys(shapes).map((name, index) => ({ name, ...slotOf(index) }));
  function inGroups<T>(byName: Record<string, T>): Record<string, Record<string, T>> {
    const groups: Record<string, Record<string, T>> = {};
    for (const { name, group, field } of slots) {
      groups[group] ??= {};
      groups[group][field] = byName[name]!;
    }
    return groups;
  }
  const groups = Object.entries(inGroups(shapes)).map(([group, fields]) => [group, { kind: "object", fields }]);
  const { type, write } = objectMirror(Object.fromEntries(groups));
  return {
    type,
    write: (node, before, value) => write(node, before && inGroups(before as Fields), inGroups(value as Fields)),
  };
}

function nullableMirror(inner: Mirror): Mirror {
  return instanceMirror<Fields, unknown>({ value: fieldOf(inner.type) }, (node, before, value) => {
    const next = value === null ? undefined : inner.write(node.value, before ?? undefined, value);
    if (next !== node.value) node.value = next;
  });
}

type Collection = { items: MapSchema<unknown> };

function writeItem({ items }: Collection, key: string, item: Mirror, before: unknown, value: unknown) {
  const held = items.get(key);
  const next = item.write(held, before, value);
  if (next !== held) items.set(key, next);
}

function listMirror(item: Mirror): Mirror {
  return instanceMirror<Collection, unknown[]>({ items: mapOf(item.type) }, (node, before = [], value) => {
    for (let i = value.length; i < before.length; i++) node.items.delete(String(i));
    for (let i = 0; i < value.length; i++) {
      if (before[i] !== value[i]) writeItem(node, String(i), item, before[i], value[i]);
    }
  });
}

function mapMirror<Value>(item: Mirror, toMap: (value: Value) => Map<string, unknown>): Mirror {
  const written = new WeakMap<Collection, Map<string, unknown>>();
  return instanceMirror<Collection, Value>({ items: mapOf(item.type) }, (node, _before, value) => {
    const before = written.get(node);
    const now = toMap(value);
    for (const key of before?.keys() ?? []) if (!now.has(key)) node.items.delete(key);
    for (const [key, member] of now) {
      const was = before?.get(key);
      if (was !== member) writeItem(node, key, item, was, member);
    }
    written.set(node, now);
  });
}

function recordMirror(item: Mirror): Mirror {
  return mapMirror<Fields>(item, (record) => new Map(Object.entries(record)));
}

/** Each member names the one that follows it, so an arrival or a departure changes one neighbour at most. */
function keyedListMirror(item: Shape, key: string): Mirror {
  const link = objectMirror({ value: item, next: { kind: "string" } });
  return mapMirror<Fields[]>(link, (list) => {
    const keyAt = (index: number) => (index < list.length ? `#${list[index]![key]}` : "");
    const links = new Map(list.map((value, index) => [keyAt(index), { value, next: keyAt(index + 1) }]));
    if (links.size < list.length) throw new TypeError(`Two members of a list have the same ${key}.`);
    return links;
  });
}
