import type { Costs } from "../../sandbox/profile.ts";
import { formatTable } from "../local/columns.ts";

const ROWS_SHOWN = 10;

type ProfileReport = Costs & { unit: string; turns: number; total: number };

/** `undefined` if the bot was never seen at work. */
export function profileReportOf({ functions, outside }: Costs, unit: string, turns: number): ProfileReport | undefined {
  const total = functions.reduce((sum, { own }) => sum + own, outside);
  return total > 0 ? { unit, turns, total, outside, functions } : undefined;
}

export function formatProfile(name: string, { unit, turns, total, outside, functions }: ProfileReport): string {
  const share = (cost: number) => `${((100 * cost) / total).toFixed(1)}%`.padStart(6);
  const rows = functions
    .slice(0, ROWS_SHOWN)
    .map((cost) => [share(cost.own), share(cost.total), cost.name, `${cost.file}:${cost.line}`]);
  const each = (total / turns).toLocaleString("en", { maximumSignificantDigits: 3 });
  if (rows.length === 0)
    return `${name} spent ${each} ${unit} a turn, and too little of that in its own functions to measure.`;
  return [
    `${name}'s costliest functions, of ${each} ${unit} a turn:`,
    formatTable([["   Own", " Total", "Function", "Where"], ...rows]),
    `${share(outside)}  was spent outside them, as on reading the view and on collecting garbage.`,
  ].join("\n");
}
