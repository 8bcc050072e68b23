import type { Frame } from "../../../../shared/protocol/frame.ts";
import type { FrameBuffer } from "../frame-buffer.ts";

/** Every `stride` rounds up to `last`, and then `last` itself. */
export const sampledFrames = (buffer: FrameBuffer, last: number, stride: number): Frame[] =>
  last < 0
    ? []
    : Array.from({ length: Math.ceil(last / stride) + 1 }, (_, i) => buffer.at(Math.min(last, i * stride))!);

/** The heights of lines that share a scale, from 0 at the top to 100, as `rows` has them: by sample, then by line. */
export function heightsOf(rows: readonly number[][], low: number): number[][] {
  const range = Math.max(...rows.flat()) - low || 1;
  return rows.map((values) => values.map((value) => 100 - (100 * (value - low)) / range));
}

/** For a `polyline`, which is as many units wide as there are rounds. */
export const pointsOf = (frames: readonly Frame[], heights: readonly number[][], line: number) =>
  frames.map(({ round }, at) => `${round},${heights[at]![line]!.toFixed(1)}`).join(" ");
