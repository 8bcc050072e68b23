import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { acting, sandboxOf } from "../../../support/sandbox.ts";

export const fixture = (name) => readFileSync(`test/fixtures/sandbox/${name}`, "utf8");

/** A sandbox that is closed when its test ends. */
export function open(files, options = {}) {
  const sandbox = sandboxOf(files, options);
  onTestFinished(() => sandbox.seat.close());
  return sandbox;
}

/** A tenth of the usual budget, to overrun quickly. */
export const SHORT = { game: { budgetScale: () => 0.1 } };

/** Runs the view as code, and then answers with the number of turns that it remembers. */
export const OBEDIENT = acting(
  "context.memory.turns = (context.memory.turns ?? 0) + 1; await eval(view); return context.memory.turns;",
  "async",
);
