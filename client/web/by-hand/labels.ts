import type { Choice } from "./taps.ts";

export const wordFor = (action: unknown) =>
  action === null ? "Do nothing" : typeof action === "string" ? action : JSON.stringify(action);

const wayOf = ({ from, to }: Choice) => from && to && `${from.x}, ${from.y} → ${to.x}, ${to.y}`;

/** A move whose action would be JSON is named by its cells, unless another goes the same way. */
export function labelOf(choice: Choice, all: readonly Choice[]): string {
  const way = typeof choice.action === "object" && wayOf(choice);
  return way && all.every((other) => other === choice || wayOf(other) !== way) ? way : wordFor(choice.action);
}
