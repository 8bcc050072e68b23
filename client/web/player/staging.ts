import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useObservable } from "../app/observable.ts";
import type { MatchSource } from "./match-source.ts";
import { Playback } from "./playback.ts";
import { type Phase, Presentation } from "./presentation.ts";

/** How a match is put on, and what its page hears of that. */
export type Staging = {
  /** No controls; opens on the versus card, shows the deciding rounds again, and holds the winner. */
  unattended?: boolean;
  /** Nobody has seen it yet: it is shown from its first round at its own pace, as live, however far play has come. */
  premiere?: boolean;
  /** The room has been watching it: it goes on from its newest round, with no versus card. */
  midway?: boolean;
  /** Something else waits: once the match is over, all but its last rounds are skipped. */
  hurried?: boolean;
  /** The caller's own playhead on the source, in place of a new one. */
  playback?: Playback;
  /** Pauses at this round, once it has been played, whenever it is a new object. */
  asked?: { round: number } | undefined;
  /** Hears the furthest round shown so far, but the last only once the winner is named. */
  onRound?(round: number): void;
  /** Hears the round that the player is paused at or was asked for, or `null` when it plays on. */
  onRest?(round: number | null): void;
  /** Called once the winner has been held for five seconds, or the match cannot be shown. */
  onEnd?(): void;
};

/** A playhead on the source and its phases. The caller renders again whenever either changes. */
export function useStaging(source: MatchSource, staging: Staging) {
  const { buffer } = source;
  const playback = useMemo(() => staging.playback ?? new Playback(buffer, staging.premiere), [buffer]);
  const presentation = useMemo(
    () => new Presentation(playback, staging.unattended ?? false, staging.midway),
    [playback],
  );
  for (const observable of [buffer, playback, presentation]) useObservable(observable);
  useHost(playback, presentation, staging);
  return { playback, presentation, mode: modeOf(playback, presentation.phase, source, staging.premiere) };
}

function modeOf(
  { buffer, following, atEnd, awaited }: Playback,
  phase: Phase,
  { delayed }: MatchSource,
  premiere = false,
): string {
  if (phase === "encore") return "deciding rounds";
  if (awaited !== undefined) return buffer.over ? `has no round ${awaited}` : `awaiting round ${awaited}`;
  if (atEnd) return "ended";
  if (buffer.head < 0) return "waiting";
  if (premiere) return "live";
  if (following) return delayed ? "delayed" : "live";
  return buffer.over ? "replay" : "behind live";
}

const restOf = ({ awaited, playing, round }: Playback) => awaited ?? (playing ? null : round);

function useHost(playback: Playback, presentation: Presentation, staging: Staging): void {
  const { asked, hurried, onRound, onRest, onEnd } = staging;
  useLayoutEffect(() => void (asked && playback.open(asked.round)), [playback, asked]);
  useEffect(() => void (hurried && presentation.hurry()), [presentation, hurried]);
  const finished = presentation.phase === "done" || playback.buffer.failure !== undefined;
  // It is read again, as the first render comes before the round that was asked for is opened.
  useEffect(() => void onRest?.(restOf(playback)), [restOf(playback)]);
  const { seen, buffer } = playback;
  const isNamed = presentation.phase === "winner" || presentation.phase === "done";
  const reached = buffer.over && !isNamed ? Math.max(0, Math.min(seen, buffer.head - 1)) : seen;
  useEffect(() => void onRound?.(reached), [reached]);
  useEffect(() => void (finished && onEnd?.()), [finished]);
}
