import { type Shape, slotOf } from "./shape.ts";

type Fields = Record<string, unknown>;
type Collection<Item = unknown> = { items: ReadonlyMap<string, Item> };
type ListNode = { value: unknown; next: string };

/** Lists of primitives as last read, by their decoded map. Its keeper deletes a map that changes. */
export type Rows = WeakMap<object, unknown[]>;

const PRIMITIVES = new Set<Shape["kind"]>(["string", "boolean", "int", "float", "enum"]);

/** A fresh plain copy of what a `Mirror` of this shape wrote, from the decoded instance. `rows` speeds up a grid. */
export function plainOf(shape: Shape, node: unknown, rows?: Rows): unknown {
  switch (shape.kind) {
    case "enum":
      return shape.values[node as number];
    case "nullable": {
      const { value } = node as Fields;
      return value === undefined || value === null ? null : plainOf(shape.inner, value, rows);
    }
    case "object": {
      if (shape.numbered) return plainNumbered(shape.fields, node as Record<string, Fields>, rows);
      const plain: Fields = {};
      for (const name in shape.fields) plain[name] = plainOf(shape.fields[name]!, (node as Fields)[name], rows);
      return plain;
    }
    case "record":
      return Object.fromEntries(
        [...(node as Collection).items].map(([key, item]) => [key, plainOf(shape.value, item, rows)]),
      );
    case "list":
      return shape.key === undefined
        ? plainList(shape.item, node as Collection, rows)
        : plainChain(shape.item, node, rows);
    default:
      return node;
  }
}

function plainNumbered(shapes: Record<string, Shape>, node: Record<string, Fields>, rows?: Rows): Fields {
  const fields = Object.entries(shapes).map(([name, shape], index) => {
    const { group, field } = slotOf(index);
    return [name, plainOf(shape, node[group]![field], rows)];
  });
  return Object.fromEntries(fields);
}

function plainList(shape: Shape, { items }: Collection, rows?: Rows): unknown[] {
  const kept = rows?.get(items);
  if (kept) return kept.slice();
  const list = new Array<unknown>(items.size);
  items.forEach((item, index) => {
    list[+index] = plainOf(shape, item, rows);
  });
  if (PRIMITIVES.has(shape.kind)) rows?.set(items, list.slice());
  return list;
}

function plainChain(shape: Shape, node: unknown, rows?: Rows): unknown[] {
  const { items } = node as Collection<ListNode>;
  const heads = new Set(items.keys());
  for (const { next } of items.values()) heads.delete(next);
  const [head = ""] = heads;
  const list: unknown[] = [];
  for (let listNode = items.get(head); listNode; listNode = items.get(listNode.next))
    list.push(plainOf(shape, listNode.value, rows));
  return list;
}
