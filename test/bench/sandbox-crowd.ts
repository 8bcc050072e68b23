// Plays forty hand-ins at once in five maze matches, and prints what that cost. Their files come on stdin, as JSON.
import { readFileSync } from "node:fs";
import { playSeat } from "../support/sandbox.ts";

const source = JSON.parse(readFileSync(0, "utf8"));
const bot = source ? { source } : "planner";
const request = { map: { name: "large" }, options: { rounds: Number(process.argv[2]) }, clock: { tickMs: 100 } };
const matches = await Promise.all(
  ["1", "2", "3", "4", "5"].map((seed) => playSeat("maze", bot, Array(7).fill(bot), { ...request, seed })),
);
const stopped = matches.flatMap(({ result }) => result.players).reduce((sum, { faults }) => sum + faults.late, 0);
console.log(JSON.stringify({ peakMb: process.resourceUsage().maxRSS / 1024, stopped }));
