import { Encoder, Reflection } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { mirrorOf } from "../../../shared/protocol/mirror.ts";
import { plainOf } from "../../../shared/protocol/plain.ts";
import { shapeOf } from "../../../shared/protocol/shape.ts";
import { anyNested, nestedSchema } from "../../support/nested.ts";

function channel(schema, first) {
  const shape = shapeOf(schema);
  const mirror = mirrorOf(shape);
  const node = mirror.write(undefined, undefined, first);
  const encoder = new Encoder(node);
  const decoder = Reflection.decode(Reflection.encode(encoder));
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  let before = first;
  return (value) => {
    mirror.write(node, before, value);
    before = value;
    const patch = encoder.encode();
    decoder.decode(patch);
    encoder.discardChanges();
    return { bytes: patch.length, value: plainOf(shape, decoder.state) };
  };
}

test("any run of nested values decodes exactly", () => {
  const property = fc.property(anyNested, fc.array(anyNested, { minLength: 10, maxLength: 30 }), (first, rest) => {
    const send = channel(nestedSchema, first);
    for (const value of rest) expect(send(value).value).toEqual(value);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("fractions and large integers keep every bit", () => {
  const send = channel(z.object({ share: z.number(), count: z.int() }), { share: 0, count: 0 });
  expect(send({ share: 0.1, count: 2 ** 40 + 1 }).value).toEqual({ share: 0.1, count: 2 ** 40 + 1 });
});

test("a departure from the front of a keyed list does not resend the rest", () => {
  const robots = Array.from({ length: 200 }, (_, id) => ({ id, health: id / 3 }));
  const schema = z.object({ robots: z.array(z.object({ id: z.int(), health: z.number() })).meta({ key: "id" }) });
  const { bytes, value } = channel(schema, { robots })({ robots: robots.slice(1).map((robot) => ({ ...robot })) });
  expect(value).toEqual({ robots: robots.slice(1) });
  expect(bytes).toBeLessThan(10);
});

test.for([63, 64, 200])("an object of %i fields decodes exactly, and a change costs one field", (count) => {
  const names = Array.from({ length: count }, (_, at) => `field ${at}`);
  const schema = z.object(Object.fromEntries(names.map((name) => [name, z.array(z.int())])));
  const first = Object.fromEntries(names.map((name, at) => [name, [at]]));
  const next = { ...first, [names.at(-1)]: [7, 7] };
  const { bytes, value } = channel(schema, first)(next);
  expect(Object.entries(value)).toEqual(Object.entries(next));
  expect(bytes).toBeLessThan(30);
});

test("fields that are named by a number or as a constructor, and enums of numbers, decode exactly", () => {
  const schema = z.object({ 0: z.int(), constructor: z.enum({ north: 10, south: 0, none: "0" }) });
  const send = channel(schema, { 0: 1, constructor: 10 });
  for (const way of [0, "0", 10]) expect(send({ 0: 2, constructor: way }).value).toEqual({ 0: 2, constructor: way });
});

test("a schema outside the subset is refused with its place", () => {
  expect(() => shapeOf(z.object({ seen: z.array(z.date()) }), "view")).toThrow("view.seen[] is zod's date");
});
