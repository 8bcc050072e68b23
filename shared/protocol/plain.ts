import type { Shape } from "./shape.ts";

type Fields = Record<string, unknown>;
type Collection<Item = unknown> = { items: ReadonlyMap<string, Item> };
type Link = { value: unknown; next: string };

/** A fresh plain copy of what a `Mirror` of this shape wrote, from the decoded instance. */
export function plainOf(shape: Shape, node: unknown): unknown {
  switch (shape.kind) {
    case "enum":
      return shape.values[node as number];
    case "nullable": {
      const { value } = node as Fields;
      return value === undefined || value === null ? null : plainOf(shape.inner, value);
    }
    case "object": {
      const plain: Fields = {};
      for (const name in shape.fields) plain[name] = plainOf(shape.fields[name]!, (node as Fields)[name]);
      return plain;
    }
    case "record":
      return Object.fromEntries(
        [...(node as Collection).items].map(([key, item]) => [key, plainOf(shape.value, item)]),
      );
    case "list":
      return shape.key === undefined ? plainList(shape.item, node as Collection) : plainChain(shape.item, node);
    default:
      return node;
  }
}

function plainList(shape: Shape, { items }: Collection): unknown[] {
  const list = new Array<unknown>(items.size);
  items.forEach((item, index) => {
    list[+index] = plainOf(shape, item);
  });
  return list;
}

function plainChain(shape: Shape, node: unknown): unknown[] {
  const { items } = node as Collection<Link>;
  const heads = new Set(items.keys());
  for (const { next } of items.values()) heads.delete(next);
  const [head = ""] = heads;
  const list: unknown[] = [];
  for (let link = items.get(head); link; link = items.get(link.next)) list.push(plainOf(shape, link.value));
  return list;
}
