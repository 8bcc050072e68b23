import { createHash } from "node:crypto";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { rewrite } from "../../../../server/sandbox/counting/rewrite.ts";
import { InputError } from "../../../../shared/errors.ts";
import { counted } from "../../../support/wasm.ts";
import { randomModule } from "./random-module.ts";

const MODULES = Number(process.env.FUZZ_RUNS ?? 90);

function behaviourOf(exports, beforeCall = () => {}) {
  const results = [0, 1, 77].map((input) => {
    try {
      beforeCall();
      return exports.main(input, 3 * input + 1);
    } catch (error) {
      return error.message ?? "thrown";
    }
  });
  const memory = createHash("sha1").update(new Uint8Array(exports.memory.buffer)).digest("hex");
  return { results, sum: exports.sum.value, memory };
}

test("a rewritten module computes what the original does, and counts the same each time", () => {
  const endings = new Set();
  for (let seed = 0; seed < MODULES; seed++) {
    const bytes = randomModule(seed);
    const expected = behaviourOf(new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
    const [first, second] = [counted(bytes), counted(bytes)];
    for (const { exports, counter } of [first, second]) {
      expect({ seed, ...behaviourOf(exports, () => counter.resetStack()) }).toEqual({ seed, ...expected });
    }
    expect(first.used()).toBe(second.used());
    for (const result of expected.results) endings.add(typeof result === "number" ? "returned" : result);
  }
  expect(endings).toEqual(new Set(["returned", "thrown", "divide by zero"]));
});

test("a module with a byte changed is refused with a cause, or else rewritten into one that stops", () => {
  const random = seedrandom.alea("changes");
  const outcomes = { refused: 0, ran: 0 };
  for (let seed = 0; seed < MODULES / 3; seed++) {
    const original = randomModule(seed);
    for (let change = 0; change < 30; change++) {
      const bytes = original.with(Math.floor(random() * original.length), random.int32());
      let rewritten = bytes;
      try {
        rewritten = rewrite(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        outcomes.refused++;
        continue;
      }
      expect(WebAssembly.validate(rewritten)).toBe(true);
      try {
        counted(bytes, 100_000).exports.main(1, 2);
      } catch {
        // It may trap, throw or be stopped. It must only come back.
      }
      outcomes.ran++;
    }
  }
  expect(Math.min(outcomes.refused, outcomes.ran)).toBeGreaterThan(MODULES / 2);
});
