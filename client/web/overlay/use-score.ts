import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../app/observable.ts";
import { useInterval, useTimeout } from "../app/use-timers.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { Playback } from "../player/playback.ts";
import { openMatch } from "../sources/match.ts";

const STEP_MS = 100;
const RETRY_MS = 5000;
/** An ended match is played out, as a delayed one is on its own page, unless more than this is left of it. */
const LONGEST_TAIL_MS = 15_000;

/** A match as a spectator's player would now have it, or else at `limit`. `hasFailed` while it cannot be shown. */
export function useScore(id: string, limit: number | undefined) {
  const [playback, setPlayback] = useState<Playback | null>();
  const [tries, setTries] = useState(0);
  useObservable(playback ?? undefined);
  useObservable(playback?.buffer);
  useEffect(() => {
    const stop = new AbortController();
    openMatch(id, stop.signal).then(
      ({ buffer }) => stop.signal.aborted || setPlayback(atNewest(buffer)),
      () => stop.signal.aborted || setPlayback(null),
    );
    return () => stop.abort();
  }, [id, tries]);

  const hasFailed = playback === null || playback?.buffer.failure !== undefined;
  useTimeout(() => setTries(tries + 1), hasFailed && RETRY_MS, [hasFailed, tries]);
  // A timer, as a browser source that is off the air draws no frames.
  useInterval(() => step(playback!), !!playback && STEP_MS, [playback]);

  if (!playback || hasFailed) return { hasFailed };
  const { buffer } = playback;
  const round = Math.min(buffer.head, limit ?? playback.round);
  return { hasFailed, buffer, frame: buffer.at(round), isAtEnd: buffer.over && round === buffer.head };
}

function atNewest(buffer: FrameBuffer): Playback {
  const playback = new Playback(buffer);
  playback.goLive();
  return playback;
}

function step(playback: Playback): void {
  const { over, head, header } = playback.buffer;
  if (over && (head - playback.position) * header.paceMs > LONGEST_TAIL_MS) playback.seek(head);
  else playback.advance(STEP_MS);
}
