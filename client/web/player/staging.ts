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
  /** Pauses at this round, whenever it is a new object. */
  asked?: { round: number } | undefined;
  /** Hears the furthest round shown so far. */
  onRound?(round: number): void;
  /** Hears the round that the player is paused at, or `null` when it plays on. */
  onRest?(round: number | null): void;
  /** Called once the winner has been held for five seconds, or the match cannot be shown. */
  onEnd?(): void;
};

/** A playhead on the source and its phases. The caller renders again whenever either changes. */
export function useStaging(source: MatchSource, staging: Staging) {
  const { buffer } = source;
  const playback = useMemo(() => new Playback(buffer, staging.premiere), [buffer]);
  const presentation = useMemo(() => new Presentation(playback, staging.unattended ?? false), [playback]);
  for (const observable of [buffer, playback, presentation]) useObservable(observable);
  useHost(playback, presentation, staging);
  return { playback, presentation, mode: modeOf(playback, presentation.phase, source, staging.premiere) };
}

function modeOf(
  { buffer, following, atEnd }: Playback,
  phase: Phase,
  { delayed }: MatchSource,
  premiere = false,
): string {
  if (phase === "encore") return "deciding rounds";
  if (atEnd) return "ended";
  if (buffer.head < 0) return "waiting";
  if (premiere) return "live";
  if (following) return delayed ? "delayed" : "live";
  return buffer.over ? "replay" : "behind live";
}

function useHost(playback: Playback, { phase }: Presentation, { asked, onRound, onRest, onEnd }: Staging): void {
  useLayoutEffect(() => {
    if (asked) playback.step(asked.round - playback.round);
  }, [playback, asked]);
  const resting = playback.playing ? null : playback.round;
  const finished = phase === "done" || playback.buffer.failure !== undefined;
  useEffect(() => void onRest?.(resting), [resting]);
  useEffect(() => void onRound?.(playback.seen), [playback.seen]);
  useEffect(() => void (finished && onEnd?.()), [finished]);
}
