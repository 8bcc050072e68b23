import fc from "fast-check";
import { expect, test } from "vitest";
import { actionSchema, plainActionSchema } from "../../../../shared/games/zombies/action.ts";
import { checkInput } from "../../../../shared/input.ts";

const mostly = (sound, other) => fc.oneof({ arbitrary: sound, weight: 8 }, other);
const junk = fc.constantFrom(undefined, null, 1.5, 2 ** 53, "7", "north", [], ["N", "E"], [1, 2], {}, true);
const sound = fc.oneof(
  fc.record({ do: fc.constantFrom("move", "clear"), dir: fc.constantFrom("N", "SW", "HERE") }),
  fc.record({ do: fc.constant("attack"), target: fc.integer() }),
  fc.constantFrom({ do: "attack", at: [1, 2] }, { do: "signal", radius: 4, message: [1, 2] }, { do: "pack" }),
);
const changed = fc
  .tuple(sound, fc.constantFrom("do", "dir", "target", "at", "more"), junk)
  .map(([order, field, value]) => ({ ...order, [field]: value }));
const orders = mostly(fc.array(mostly(fc.oneof(sound, changed), junk), { maxLength: 2 }), junk);
const id = mostly(
  fc.constantFrom("0", "7", "4096", "-3", "999999999999999"),
  fc.constantFrom("07", "-0", "1.5", "1e3", "", "a", "__proto__", "1000000000000000"),
);

test("the short cut gives the same action as the plain schema, or the same fault", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(mostly(fc.dictionary(id, orders, { maxKeys: 3 }), junk), (action) => {
      const checked = checkInput(actionSchema, action, "action");
      expect(checked).toStrictEqual(checkInput(plainActionSchema, action, "action"));
      verdicts.add(checked.ok);
    }),
    { numRuns: 3000 },
  );
  expect(verdicts.size).toBe(2);
});

test("a bot cannot change an action once it is checked", () => {
  const given = { 7: [{ do: "move", dir: "N" }] };
  const checked = actionSchema.parse(given);
  given[7][0].dir = "S";
  given[7].push({ do: "resign" });
  expect(checked).toEqual({ 7: [{ do: "move", dir: "N" }] });
});
