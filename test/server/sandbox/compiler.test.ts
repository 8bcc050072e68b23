import { expect, test } from "vitest";
import { compile } from "../../../server/sandbox/compiler.ts";
import { acting, codeFrom } from "../../support/sandbox.ts";

test("code that takes for ever to compile is given up on, and the next is compiled", async () => {
  const endless = codeFrom(`const f = () => ${"<T>(a = ".repeat(60)}1${")".repeat(60)};`);
  const [refused, next] = [
    compile("javascript", endless, 200),
    compile("javascript", codeFrom(acting("// next")), 60_000),
  ];
  await expect(refused).rejects.toThrow("The code did not compile within 0.2 s.");
  expect([...(await next).keys()]).toEqual(["bot.ts"]);
});
