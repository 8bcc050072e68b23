import fc from "fast-check";
import { z } from "zod";

/** Every kind of shape that syncs, nested in the ways that have tripped the encoder. */
export const nestedSchema = z.object({
  name: z.string(),
  share: z.number(),
  mood: z.enum(["calm", "cross"]),
  grid: z.array(z.array(z.int())),
  tallies: z.record(z.string(), z.array(z.boolean())),
  target: z.object({ x: z.int(), trail: z.array(z.int()) }).nullable(),
  gaps: z.array(z.int().nullable()),
  units: z.array(z.object({ id: z.int(), heard: z.array(z.int()).nullable() })).meta({ key: "id" }),
});

const small = fc.integer({ min: -2, max: 3 });
const few = (item) => fc.array(item, { maxLength: 4 });
const record = (fields) => fc.record(fields, { noNullPrototype: true });

export const anyNested = record({
  name: fc.constantFrom("", "ada", "小林 🐭"),
  share: fc.constantFrom(0, 0.1, 1 / 3, 1e300),
  mood: fc.constantFrom("calm", "cross"),
  grid: few(few(small)),
  tallies: fc.dictionary(fc.constantFrom("a", "b", "7", "size"), few(fc.boolean()), { noNullPrototype: true }),
  target: fc.option(record({ x: small, trail: few(small) }), { freq: 2 }),
  gaps: few(fc.option(small, { freq: 2 })),
  units: fc.uniqueArray(record({ id: small, heard: fc.option(few(small)) }), { selector: ({ id }) => id }),
});
