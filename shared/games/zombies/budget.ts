import type { View } from "./schemas.ts";

/** In hundredths of the sandbox's basic budget: 40 for the team, and 1 a robot, or 2 for an archon or a scout. */
export function budgetScale({ robots }: View): number {
  const own = robots.filter(({ coreReady }) => coreReady !== null);
  return own.reduce((sum, { type }) => sum + (type === "archon" || type === "scout" ? 2 : 1), 40) / 100;
}
