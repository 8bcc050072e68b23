import type { Problem } from "../../../shared/code/problem.ts";
import { inMegabytes, MB } from "../../../shared/sizes.ts";
import { counted } from "../../../shared/words.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const upToTwoPlaces = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export const formatNumber = (value: number) => (Math.abs(value) < 1000 ? upToTwoPlaces : whole).format(value);

/** Such as "1½". */
export const formatPoints = (points: number) => `${points === 0.5 ? "" : Math.floor(points)}${points % 1 ? "½" : ""}`;

/** Such as "312M", for counts too long to take in. */
export const formatCount = (value: number) => (value < 100_000 ? whole : compact).format(value);

export function formatSize(bytes: number): string {
  if (bytes < 1024) return counted(bytes, "byte");
  return bytes < MB ? `${whole.format(bytes / 1024)} KB` : inMegabytes(bytes);
}

/** Such as "plan.py, line 4" or "Line 4". */
export const formatPlace = ({ file, line }: Omit<Problem, "message">) =>
  file ? `${file}${line ? `, line ${line}` : ""}` : line ? `Line ${line}` : "";

/** The time of day, from ISO 8601. */
export const formatClock = (time: string) => new Date(time).toLocaleTimeString([], { timeStyle: "short" });

/** So that a name in a right-to-left script does not reorder the words around it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** The first few, and how many more. */
export function someOf(names: readonly string[], most: number): string {
  const listed = names.slice(0, most).map(isolated);
  // A gradebook writes "Lovelace, Ada".
  const separator = listed.some((name) => name.includes(",")) ? "; " : ", ";
  return listed.join(separator) + (names.length > most ? ` and ${names.length - most} more` : "");
}

const ORDINALS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number) => `${place}${ORDINALS[ordinals.select(place)]}`;
