import { counted } from "../words.ts";
import { type FormatName, TRAITS } from "./formats/traits.ts";
import type { Range, StagePlan } from "./plan.ts";

// A plan in words, for the command line and the console alike.

export function describeStage(format: FormatName, { sizes, byes }: StagePlan): string {
  const { contest } = TRAITS[format];
  if (contest === "solo") return `${sizes.length} alone`;
  if (contest === "series") return `${sizes.length} series${byes > 0 ? `, ${counted(byes, "bye")}` : ""}`;
  const groupsOf = (size: number) => `${counted(sizes.filter((other) => other === size).length, "group")} of ${size}`;
  return [...new Set(sizes)].map(groupsOf).join(", ");
}

export const formatRange = ({ min, max }: Range) => (min === max ? `${min}` : `${min} to ${max}`);

export function formatTime(ms: number): string {
  if (ms < 120_000) return `${Math.ceil(ms / 1000)} s`;
  const minutes = Math.ceil(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
