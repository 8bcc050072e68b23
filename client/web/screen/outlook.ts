import type { Frame } from "../../../shared/protocol/frame.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import type { Chart } from "../renderers/renderer.ts";

/** How far back a trend is measured. */
const TREND_MS = 6000;

/** `leftMs` is a guess, at normal speed. `closeness` goes from 0, for a rout or where nothing happens, to 1 when level. */
export type Outlook = { isOver: boolean; leftMs: number; closeness: number };

/** Of the seats that are still in, best first. */
const scoresOf = ({ standings }: Frame) =>
  standings.flatMap(({ score, out }) => (out === null ? score : [])).sort((a, b) => b - a);

/** A plug-in's chart that throws must not keep the projector from choosing what to show. */
function readChart(chart: Chart, { scene }: Frame): number | number[] | undefined {
  try {
    return chart.value(scene);
  } catch {
    return undefined;
  }
}

/** How a match stands at its newest frame, in any game. `undefined` until there is one. */
export function outlookOf(buffer: FrameBuffer): Outlook | undefined {
  const { header, renderer, over: isOver } = buffer;
  const now = buffer.newest;
  if (!now) return undefined;
  const before = buffer.at(Math.max(0, now.round - Math.ceil(TREND_MS / header.paceMs))) ?? now;
  const first = buffer.at(0) ?? before;

  // A match also ends when something that it began with runs out, such as the rice or a rival's health.
  const stocks = [
    (frame: Frame) => scoresOf(frame)[1],
    ...(renderer.charts ?? []).map((chart) => (frame: Frame) => readChart(chart, frame)),
  ];
  const untilEmpty = stocks.flatMap((stockIn) => {
    const [start, was, is] = [first, before, now].map(stockIn);
    if (typeof start !== "number" || typeof was !== "number" || typeof is !== "number") return [];
    // What is near at hand goes first, so an early trend promises too much.
    const isRunningOut = start >= was && was > is && is >= 0 && is <= start / 3;
    return isRunningOut ? (is * (now.round - before.round)) / (was - is) : [];
  });
  const leftMs = Math.min(header.roundLimit - now.round, ...untilEmpty) * header.paceMs;

  const [best = 0, second] = scoresOf(now);
  const isFought = second !== undefined && `${scoresOf(before)}` !== `${scoresOf(now)}`;
  const scale = Math.max(Math.abs(best), scoresOf(first)[0] ?? 0, 1);
  return { isOver, leftMs, closeness: isFought ? Math.max(0, 1 - (best - second) / scale) : 0 };
}
