import type { Frame, Header } from "../../../../shared/protocol/frame.ts";
import { leaderOf } from "../../player/standings.ts";
import type { Renderer } from "../../renderers/renderer.ts";
import { isolated, someOf } from "../../ui/format.ts";
import type { Prospect } from "./shortlist.ts";

const MOST_MOMENTS = 6;
/** How much is shown before and after the round that matters, at normal speed. */
const BEFORE_MS = 4000;
const AFTER_MS = 1200;
/** A lead is taken late once this share of the match has been played. */
const LATE = 0.7;
/** Each moment of a kind counts for this much of the one before, so that a reel has some of each. */
const REPEAT = 0.6;

const WORTH = { "The deciding rounds": 100, Upset: 6, "Late lead change": 5, Knockout: 4, "The thick of it": 1 };

/** A few seconds of a match, from round `from` to round `to`. */
export type Moment = { prospect: Prospect; kind: keyof typeof WORTH; caption: string; from: number; to: number };

type Rules = { header: Header; renderer: Renderer };

/** At most one of each kind. `frames` run with no gap up to the match's end. */
export function momentsOf(prospect: Prospect, frames: readonly Frame[], { header, renderer }: Rules): Moment[] {
  const { winner, rounds } = prospect.match.result!;
  const nameOf = (seat: number) => isolated(header.players[seat]!);
  const moments: Moment[] = [];
  function add(kind: Moment["kind"], round: number, caption: string) {
    const to = Math.min(frames.at(-1)!.round, round + Math.ceil(AFTER_MS / header.paceMs));
    const from = Math.max(frames[0]!.round, to - Math.ceil((BEFORE_MS + AFTER_MS) / header.paceMs));
    moments.push({ prospect, kind, caption, from, to });
  }

  const lastFall = frames.findLastIndex((frame, at) => at > 0 && fallenIn(frame, frames[at - 1]!).length > 0);
  const fall = frames[lastFall];
  // Where all go down together, it is mostly because nobody fought.
  if (fall && winner !== null) {
    const names = fallenIn(fall, frames[lastFall - 1]!).map((seat) => header.players[seat]!);
    add("Knockout", fall.round, `${someOf(names, 2)} ${names.length > 1 ? "fall" : "falls"}`);
  }
  if (winner !== null) {
    const notAhead = frames.findLastIndex((frame) => leaderOf(frame) !== winner);
    const ahead = frames[notAhead + 1]?.round ?? rounds;
    const passed = frames
      .slice(0, notAhead + 1)
      .map(leaderOf)
      .findLast((seat) => seat !== undefined);
    if (passed !== undefined && passed !== winner && ahead >= LATE * rounds && ahead !== fall?.round) {
      add("Late lead change", ahead, `${nameOf(winner)} passes ${nameOf(passed)}, and wins`);
    }
    const deciding = fall?.round ?? (notAhead >= 0 && ahead >= LATE * rounds ? ahead : rounds);
    if (prospect.upset) add("Upset", deciding, prospect.upset);
    if (prospect.isFinal) add("The deciding rounds", deciding, `${nameOf(winner)} takes the title`);
  }
  const busiest = busiestRound(frames, Math.ceil(BEFORE_MS / header.paceMs), renderer);
  const outcome = winner === null ? "No winner in this one" : `${nameOf(winner)} wins this one`;
  if (busiest !== undefined) add("The thick of it", busiest, header.players.length > 1 ? outcome : nameOf(0));
  return moments;
}

/** The best, with one from a match at most, in the order of play. */
export function strongestOf<T extends Moment>(all: readonly T[]): T[] {
  const chosen: T[] = [];
  const worthOf = ({ kind, prospect }: Moment) =>
    (WORTH[kind] + prospect.promise / 10) * REPEAT ** chosen.filter((other) => other.kind === kind).length;
  for (let left = [...all]; left.length > 0 && chosen.length < MOST_MOMENTS; ) {
    const best = left.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
    chosen.push(best);
    left = left.filter(({ prospect }) => prospect !== best.prospect);
  }
  return chosen.sort((a, b) => a.prospect.match.createdAt.localeCompare(b.prospect.match.createdAt));
}

const fallenIn = (frame: Frame, before: Frame) =>
  frame.standings.flatMap(({ out }, seat) => (out !== null && before.standings[seat]!.out === null ? seat : []));

/** The last round of the `span` in which most happens. */
function busiestRound(frames: readonly Frame[], span: number, renderer: Renderer): number | undefined {
  const weights = frames.map(({ scene: next, events }, at) => {
    const hotspots = at > 0 && renderer.hotspots?.({ previous: frames[at - 1]!.scene, next, events }, null);
    return (hotspots || []).reduce((sum, { weight }) => sum + weight, 0);
  });
  let [sum, most, busiest] = [0, 0, -1];
  for (const [at, weight] of weights.entries()) {
    sum += weight - (weights[at - span] ?? 0);
    if (sum > most) [most, busiest] = [sum, at];
  }
  return frames[busiest]?.round;
}
