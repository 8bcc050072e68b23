import type { Frame } from "../../../shared/protocol/frame.ts";

/** Seats from first to last: by the result's ranks if given, else those still playing first, by score. Ties stay put. */
export function orderOf({ standings }: Frame, ranked?: { rank: number }[], before = [...standings.keys()]): number[] {
  const isOut = (seat: number) => +(standings[seat]!.out !== null);
  return before.toSorted((a, b) =>
    ranked ? ranked[a]!.rank - ranked[b]!.rank : isOut(a) - isOut(b) || standings[b]!.score - standings[a]!.score,
  );
}

/** The seat that is alone in front of all who are still playing, if it has rivals. */
export function leaderOf({ standings }: Frame): number | undefined {
  const scores = standings.map(({ score, out }) => (out === null ? score : -Infinity));
  const best = Math.max(...scores);
  const seat = scores.indexOf(best);
  return scores.length > 1 && seat === scores.lastIndexOf(best) ? seat : undefined;
}
