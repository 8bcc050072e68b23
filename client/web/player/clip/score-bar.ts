import { formatNumber } from "../../ui/format.ts";
import type { Size } from "../board/camera.ts";
import { COLORS, drawShape, fontOf } from "../board/paint.ts";
import type { FrameBuffer } from "../frame-buffer.ts";
import { orderOf } from "../standings.ts";

const MOST_SEATS = 3;
/** In em: the room for the round, and what a seat needs beside its name and score. */
const ROUND = 6.5;
const SHAPE = 1.4;
const GAPS = 1.6;

/** The leaders' names and scores, and the round, across the top of a clip. */
export function drawScoreBar(ctx: CanvasRenderingContext2D, buffer: FrameBuffer, round: number, bar: Size): void {
  const frame = buffer.at(round)!;
  const { players } = buffer.header;
  const seats = players.length > MOST_SEATS ? orderOf(frame).slice(0, MOST_SEATS) : [...players.keys()];
  const [em, y] = [0.45 * bar.height, bar.height / 2];
  const room = (bar.width - ROUND * em) / seats.length;
  ctx.save();
  Object.assign(ctx, { textBaseline: "middle", fillStyle: COLORS.text });
  for (const [place, seat] of seats.entries()) {
    const [name, score] = [players[seat]!, formatNumber(frame.standings[seat]!.score)];
    const left = 0.6 * em + place * room;
    drawShape(ctx, seat, { x: left + em / 2, y }, em);
    ctx.font = fontOf(em);
    const [wanted, free] = [ctx.measureText(name).width, room - (SHAPE + GAPS) * em - ctx.measureText(score).width];
    ctx.fillText(score, left + (SHAPE + 0.6) * em + Math.min(wanted, free), y);
    ctx.font = fontOf(em * Math.min(1, free / wanted));
    ctx.fillText(name, left + SHAPE * em, y);
  }
  Object.assign(ctx, { font: fontOf(0.8 * em), textAlign: "right", fillStyle: COLORS.quiet });
  ctx.fillText(`Round ${round}`, bar.width - 0.6 * em, y);
  ctx.restore();
}
