// What a test needs besides Node. Where that is missing, a user's run skips the test and says why, and a CI run fails it.
import { test } from "vitest";
import which from "which";
import { executablePath } from "./chromium.ts";

export const pathOf = (program) => which.sync(program, { nothrow: true });

export const CHROMIUM = { name: "Chromium", isThere: Boolean(executablePath) };

/** A need is the name of a program on the PATH, or a `{ name, isThere }`. */
const needOf = (need) => (typeof need === "string" ? { name: need, isThere: Boolean(pathOf(need)) } : need);

/** `test` for what has these needs. The run's last lines count the skipped tests by their note. */
export function testWith(...needs) {
  const missing = needs.map(needOf).find(({ isThere }) => !isThere);
  if (!missing || process.env.CI) return test;
  return test.extend({ need: [({ skip }) => skip(`no ${missing.name}`), { auto: true }] });
}

/** For a bot that runs as a local program. The sandbox has a Python of its own. */
export const pythonTest = testWith("python3");

/** For a test that takes several seconds. Without these, a newcomer's first run ends within four minutes. */
export const longTest = testWith({
  name: "LONG_TESTS=1, which runs the slowest tests",
  isThere: "LONG_TESTS" in process.env,
});
