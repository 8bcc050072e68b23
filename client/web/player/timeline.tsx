import { useMemo, useRef } from "preact/hooks";
import { SeatShape } from "../ui/seat-shape.tsx";
import { lookOf } from "../ui/seats.ts";
import type { FrameBuffer } from "./frame-buffer.ts";
import { FaultMarks } from "./look/fault-controls.tsx";
import type { Looking } from "./look/use-looking.ts";
import type { Playback } from "./playback.ts";
import { heightsOf, pointsOf, sampledFrames } from "./story/series.ts";

/** The most points in a seat's line across the whole width. */
const POINTS = 400;
/** The least distance between two marks. */
const MARK_PIXELS = 28;

type Props = {
  playback: Playback;
  focusSeat: number | null;
  /** Without it, no faults are marked. */
  looking: Looking | undefined;
  /** Whether faults are marked beyond what has been seen. */
  isDebugging: boolean;
};

/** The scores and key events so far. It spans the round limit until the end has been seen, as length is a spoiler. */
export function Timeline({ playback, focusSeat, looking, isDebugging }: Props) {
  const { buffer, round, seen } = playback;
  const held = useRef<{ span: number; wasPlaying: boolean }>(undefined);
  const span =
    held.current?.span ?? Math.max(1, buffer.over && seen >= buffer.head ? buffer.head : buffer.header.roundLimit);
  const known = Math.min(seen, buffer.loaded - 1);
  const stride = Math.ceil(span / POINTS);
  const lines = useMemo(
    () => chartOf(buffer, known, stride),
    [buffer, Math.floor(known / stride), known === span, stride],
  );
  const percent = (at: number) => `${(100 * at) / span}%`;

  function scrub({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (held.current) playback.seek((held.current.span * (clientX - left)) / width);
  }
  function grab(event: PointerEvent) {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held.current = { span, wasPlaying: playback.playing && !playback.atEnd };
    playback.pause();
    scrub(event);
  }
  function release() {
    playback.playing ||= held.current?.wasPlaying ?? false;
    held.current = undefined;
    playback.changed();
  }

  return (
    <div
      class="timeline"
      role="slider"
      tabIndex={0}
      aria-label="Round"
      aria-valuemin={0}
      aria-valuemax={span}
      aria-valuenow={round}
      onPointerDown={grab}
      onPointerMove={scrub}
      onLostPointerCapture={release}
    >
      <div class="played" style={{ width: percent(round) }} />
      <svg viewBox={`0 0 ${span} 100`} preserveAspectRatio="none" aria-hidden="true" class="chart">
        {lines.map((points, seat) => (
          <polyline
            key={seat}
            points={points}
            stroke={lookOf(seat).color}
            opacity={focusSeat === null || focusSeat === seat ? 1 : 0.2}
          />
        ))}
      </svg>
      {looking && <FaultMarks {...{ looking, span, stride }} until={isDebugging ? buffer.loaded : known + 1} />}
      {marksOf(buffer, known, span).map(({ at, seat }) => (
        <span key={at} class="mark" style={{ left: percent(at) }}>
          {seat === undefined ? "!" : <SeatShape seat={seat} />}
        </span>
      ))}
      <div class="playhead" style={{ left: percent(round) }} />
    </div>
  );
}

function chartOf(buffer: FrameBuffer, known: number, stride: number): string[] {
  const frames = sampledFrames(buffer, known, stride);
  const scores = frames.map(({ standings }) => standings.map(({ score }) => score));
  const high = Math.max(...scores.flat());
  // A chart that began at 0 would flatten scores that start high, and one fitted too closely would magnify a scratch.
  const heights = heightsOf(scores, Math.min(...scores.flat(), high > 0 ? 0.8 * high : 0));
  return buffer.header.players.map((_, seat) => pointsOf(frames, heights, seat));
}

type Mark = { at: number; seat: number | undefined };

function marksOf(buffer: FrameBuffer, known: number, span: number): Mark[] {
  const marks: Mark[] = [];
  for (const { round, words } of buffer.commentary.keyLines) {
    if (round >= known) break;
    if (round - (marks.at(-1)?.at ?? -Infinity) < (span * MARK_PIXELS) / innerWidth) continue;
    marks.push({ at: round, seat: words.find((word) => typeof word !== "string")?.seat });
  }
  return marks;
}
