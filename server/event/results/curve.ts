import type { RatingCurve } from "../../../shared/event/results.ts";
import type { Steps } from "../../../shared/steps.ts";
import type { Entry, Seat } from "./entry.ts";

export const MOST_POINTS = 200;
export const MOST_MARKS = 40;
const ENTRIES_A_STEP = 1000;

/** A run of rated matches that one bot played, by their places among the entrant's rated matches, from 1. */
type Stint = { seat: Seat; first: number; last: number };

export function* stintsOf(rated: readonly Entry[], owner: string): Steps<Stint[]> {
  const stints: Stint[] = [];
  let played = 0;
  for (const { seats } of rated) {
    if (++played % ENTRIES_A_STEP === 0) yield;
    const seat = seats.find((one) => one.owner === owner)!;
    if (stints.at(-1)?.seat.version === seat.version) stints.at(-1)!.last = played;
    else stints.push({ seat, first: played, last: played });
  }
  return stints;
}

/**
 * After which rated matches a chart has a point, and its marks. For one version, it shows that version's matches and
 * what led up to them, as a hundred matches would be lost among a month's.
 */
export function outlineOf(
  stints: readonly Stint[],
  version?: string,
): { places: number[] } & Pick<RatingCurve, "marks"> {
  const chosen = stints.filter(({ seat }) => version === undefined || seat.version === version);
  if (chosen.length === 0) return { places: [], marks: [] };
  const [first, to] = [chosen[0]!.first, chosen.at(-1)!.last];
  const from = Math.max(1, first - Math.ceil((to - first + 1) / 2));
  const marks = stints
    .filter((stint) => stint.first >= from && stint.first <= to)
    .slice(-MOST_MARKS)
    .map(({ first, seat }) => ({ played: first, bot: seat.bot }));
  // A power of two, so that the same matches stay among the points as more are played.
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2((to - from + 1) / (MOST_POINTS - MOST_MARKS - 2))));
  const places = new Set([from, to, ...marks.map(({ played }) => played)]);
  for (let place = stride * Math.ceil(from / stride); place < to; place += stride) places.add(place);
  return { places: [...places].sort((a, b) => a - b), marks };
}
