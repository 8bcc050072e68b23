import { useMemo } from "preact/hooks";
import type { Frame } from "../../../../shared/protocol/frame.ts";
import type { Chart } from "../../renderers/renderer.ts";
import { formatNumber } from "../../ui/format.ts";
import { SeatShape } from "../../ui/seat-shape.tsx";
import { lookOf } from "../../ui/seats.ts";
import type { Playback } from "../playback.ts";
import { heightsOf, pointsOf, sampledFrames } from "./series.ts";

const MOST_CHARTS = 3;
/** A line has up to this many points, and gains one no more often than this. */
const POINTS = 128;
const REDRAW_MS = 150;
/** So that the first rounds do not stretch across the whole width. */
const SHORTEST_MS = 10_000;

/** The game's own charts, from the first round to the one on screen. */
export function Charts({ playback, focusSeat }: { playback: Playback; focusSeat: number | null }) {
  const { buffer, round, playing, atEnd } = playback;
  const { paceMs, roundLimit } = buffer.header;
  const charts = buffer.renderer.charts?.slice(0, MOST_CHARTS) ?? [];
  const known = Math.min(round, buffer.loaded - 1);
  const step = playing && !atEnd ? Math.ceil(REDRAW_MS / paceMs) : 1;
  const last = step * Math.floor(known / step);
  // A power of two, so that the same rounds stay among the points.
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2((last + 1) / POINTS)));
  const span = Math.max(1, last, atEnd ? 0 : Math.min(roundLimit, SHORTEST_MS / paceMs));
  const values = useMemo(() => new WeakMap<Frame, (number | number[])[]>(), [buffer]);
  return useMemo(() => {
    const frames = sampledFrames(buffer, last, stride);
    if (frames.length === 0 || charts.length === 0) return null;
    for (const frame of frames)
      if (!values.has(frame))
        values.set(
          frame,
          charts.map((chart) => chart.value(frame.scene)),
        );
    return (
      <div class="charts">
        {charts.map((chart, at) => (
          <Lines
            key={at}
            {...{ chart, frames, span, focusSeat }}
            values={frames.map((frame) => values.get(frame)![at]!)}
          />
        ))}
      </div>
    );
  }, [buffer, last, span, focusSeat]);
}

type Props = { chart: Chart; frames: Frame[]; values: (number | number[])[]; span: number; focusSeat: number | null };

function Lines({ chart, frames, values, span, focusSeat }: Props) {
  const isBySeat = Array.isArray(values[0]);
  const rows = values.map((value) => [value].flat());
  const heights = heightsOf(rows, Math.min(0, ...rows.flat()));
  const now = rows.at(-1)!;
  const opacityOf = (seat: number) => (!isBySeat || focusSeat === null || focusSeat === seat ? 1 : 0.2);
  const left = `${(100 * frames.at(-1)!.round) / span}%`;
  return (
    <figure aria-label={chart.label}>
      <figcaption>
        {chart.label} {!isBySeat && <b>{formatNumber(now[0]!)}</b>}
      </figcaption>
      <div class="plot">
        <svg viewBox={`0 0 ${span} 100`} preserveAspectRatio="none" aria-hidden="true" class="chart">
          {now.map((_, line) => (
            <polyline
              key={line}
              points={pointsOf(frames, heights, line)}
              stroke={isBySeat ? lookOf(line).color : "currentColor"}
              opacity={opacityOf(line)}
            />
          ))}
        </svg>
        {isBySeat &&
          heights.at(-1)!.map((top, seat) => (
            <span key={seat} style={{ left, top: `${top}%`, opacity: opacityOf(seat) }}>
              <SeatShape seat={seat} />
            </span>
          ))}
      </div>
    </figure>
  );
}
