// On their own, so that the command line can list them without loading zod.
export const FORMATS = [
  "groups",
  "single-elimination",
  "double-elimination",
  "round-robin",
  "swiss",
  "survival",
] as const;

export type FormatName = (typeof FORMATS)[number];

export const hasBracket = (format: FormatName) => format === "single-elimination" || format === "double-elimination";

export const isKnockout = (format: FormatName) => format === "groups" || hasBracket(format);
