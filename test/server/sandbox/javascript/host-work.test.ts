import { expect, onTestFinished, test } from "vitest";
import { longTest } from "../../../support/needs.ts";
import { acting, sandboxOf } from "../../../support/sandbox.ts";

function open(body) {
  const sandbox = sandboxOf({ "bot.ts": acting(body, "async"), "other.txt": "" });
  onTestFinished(() => sandbox.seat.close());
  return sandbox;
}

test("a text is decoded whole, across the pieces in which the host takes it", async () => {
  const body = `const bytes = new Uint8Array(600_000); bytes.set([0xe4, 0xb8, 0x80], 2 ** 18 - 1);
    const text = new TextDecoder().decode(bytes); return [text.length, text.indexOf("一")];`;
  expect((await open(body).turn()).action).toEqual([599_998, 2 ** 18 - 1]);
});

longTest.each([
  "const bytes = new Uint8Array(27e6); bytes.set([0xe4, 0xb8, 0x80]); new TextDecoder().decode(bytes);",
  'await import("./" + "一".repeat(8e6));',
])("a huge text costs only its bot: %s", async (body) => {
  expect((await open(body).turn()).error).toMatchObject({ line: 2 });
});

test("a bot cannot have its code run between turns", async () => {
  const { error } = await open('Object.defineProperty($ringside, "thrownAt", { set() {} });').turn();
  expect(error.message).toMatch(/^TypeError/);
});
