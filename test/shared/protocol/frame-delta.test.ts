import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { diff, patch } from "../../../shared/protocol/frame-delta.ts";
import { shapeOf } from "../../../shared/protocol/shape.ts";
import { anyNested, nestedSchema } from "../../support/nested.ts";

const overJson = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

test("a delta that went through JSON turns any value into any other", () => {
  const shape = shapeOf(nestedSchema);
  const property = fc.property(anyNested.map(overJson), anyNested.map(overJson), (before, after) => {
    const untouched = structuredClone(before);
    expect(patch(shape, before, overJson(diff(shape, before, after)))).toEqual(after);
    expect(before).toEqual(untouched);
    expect(diff(shape, before, untouched)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
});

test("what did not change is neither sent nor copied", () => {
  const robot = z.object({ id: z.int(), x: z.int() });
  const shape = shapeOf(z.object({ grid: z.array(z.array(z.int())), robots: z.array(robot).meta({ key: "id" }) }));
  const before = { grid: [[0, 1]], robots: Array.from({ length: 100 }, (_, id) => ({ id, x: 0 })) };
  const after = structuredClone(before);
  after.robots.shift();
  after.robots[50].x = 7;
  const delta = diff(shape, before, after);
  const patched = patch(shape, before, delta);
  expect(delta).toEqual({ robots: [{ to: 1 }, 50, [{ x: 7 }], 48] });
  expect(patched.grid).toBe(before.grid);
  expect(patched.robots[0]).toBe(before.robots[1]);
});
