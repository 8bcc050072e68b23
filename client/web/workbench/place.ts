// Where the viewer is in one match, and so where the next match of the same seed opens.
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { Playback } from "../player/playback.ts";

/** The round to go on from. Whoever has watched to the end is shown what is new, or else the new end. */
export function placeOf({ awaited, atEnd, playing, round, buffer }: Playback, differsAt: number | undefined): number {
  if (awaited !== undefined) return awaited;
  if (!atEnd || !buffer.progress.result) return round;
  return (playing ? differsAt : undefined) ?? Number.POSITIVE_INFINITY;
}

/** A playhead on a new match, which takes over from `old`. The first match plays from its start. */
export function playbackOn(buffer: FrameBuffer, old?: Playback, differsAt?: number): Playback {
  const playback = new Playback(buffer, true);
  // The terminal tells the result anyway, so the timeline need hide nothing.
  playback.seen = Number.POSITIVE_INFINITY;
  if (old) {
    const round = placeOf(old, differsAt);
    const isPaused = old.awaited !== undefined || !old.playing;
    if (round === Number.POSITIVE_INFINITY) playback.goLive();
    else if (isPaused) playback.open(round);
    else playback.seek(round);
  }
  playback.setSpeed(old?.speed ?? 1);
  return playback;
}
