import type { Chunk, Frame } from "./frame.ts";
import type { Shape } from "./shape.ts";

// Deltas as plain JSON, for frames that are stored or fetched. Applying one reuses every part that did not change,
// which keeps thousands of frames small in memory and lets a renderer tell changes by identity.

type Fields = Record<string, unknown>;
type ListShape = Extract<Shape, { kind: "list" }>;

/** Steps along the old list: keep so many, change the next, add one, or go to another place. */
type Edit = number | [delta: unknown] | { add: unknown } | { to: number };

/** `undefined` where nothing changed. */
export function diff(shape: Shape, before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  switch (shape.kind) {
    case "nullable":
      return before === null || after === null ? after : diff(shape.inner, before, after);
    case "object": {
      let delta: Fields | undefined;
      for (const name in shape.fields) {
        const change = diff(shape.fields[name]!, (before as Fields)[name], (after as Fields)[name]);
        if (change === undefined) continue;
        delta ??= {};
        delta[name] = change;
      }
      return delta;
    }
    case "list":
      return diffList(shape, before as unknown[], after as unknown[]);
    case "record":
      return diffList(membersShape(shape.value), membersOf(before), membersOf(after));
    default:
      return after;
  }
}

export function patch(shape: Shape, before: unknown, delta: unknown): unknown {
  if (delta === undefined) return before;
  switch (shape.kind) {
    case "nullable":
      return before === null || delta === null ? delta : patch(shape.inner, before, delta);
    case "object": {
      const after = { ...(before as Fields) };
      for (const name in delta as Fields)
        after[name] = patch(shape.fields[name]!, after[name], (delta as Fields)[name]);
      return after;
    }
    case "list":
      return patchList(shape, before as unknown[], delta as Edit[]);
    case "record": {
      const members = patchList(membersShape(shape.value), membersOf(before), delta as Edit[]) as Member[];
      return Object.fromEntries(members.map(({ key, value }) => [key, value]));
    }
    default:
      return delta;
  }
}

/** Equal to `frame`, and made of the parts of `neighbour` wherever they are the same. */
export const share = (shape: Shape, neighbour: Frame | undefined, frame: Frame) =>
  neighbour ? (patch(shape, neighbour, diff(shape, neighbour, frame)) as Frame) : frame;

export function framesOfChunk(shape: Shape, [first, ...deltas]: Chunk, neighbour?: Frame): Frame[] {
  const frames = [share(shape, neighbour, first)];
  for (const delta of deltas) frames.push(patch(shape, frames.at(-1), delta) as Frame);
  return frames;
}

function diffList({ item, key }: ListShape, before: unknown[], after: unknown[]): Edit[] | undefined {
  const keyOf = (member: unknown) => (member as Fields)[key!];
  const places = key === undefined ? undefined : new Map(before.map((member, index) => [keyOf(member), index]));
  const edits: Edit[] = [];
  let next = 0;
  let kept = 0;
  const edit = (step: Edit) => {
    if (kept > 0) edits.push(kept);
    edits.push(step);
    kept = 0;
  };
  for (let index = 0; index < after.length; index++) {
    const member = after[index];
    const place = places ? places.get(keyOf(member)) : index;
    if (place === undefined || place >= before.length) {
      edit({ add: member });
      continue;
    }
    if (place !== next) edit({ to: place });
    const change = diff(item, before[place], member);
    if (change === undefined) kept++;
    else edit([change]);
    next = place + 1;
  }
  if (edits.length === 0 && kept === before.length) return undefined;
  return kept > 0 ? [...edits, kept] : edits;
}

function patchList({ item }: ListShape, before: unknown[], edits: Edit[]): unknown[] {
  const after: unknown[] = [];
  let next = 0;
  for (const edit of edits) {
    if (typeof edit === "number") for (let i = 0; i < edit; i++) after.push(before[next++]);
    else if (Array.isArray(edit)) after.push(patch(item, before[next++], edit[0]));
    else if ("to" in edit) next = edit.to;
    else after.push(edit.add);
  }
  return after;
}

type Member = { key: string; value: unknown };

const membersOf = (record: unknown): Member[] =>
  Object.entries(record as Fields).map(([key, value]) => ({ key, value }));

const membersShape = (value: Shape): ListShape => ({
  kind: "list",
  key: "key",
  item: { kind: "object", fields: { value } },
});
