// The pieces, as a round moves them, and the marks of the last move.
import type { GridScene } from "../../../../shared/games/grid-scene.ts";
import { between, easeOut, middleOf, mix } from "../plane.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { type Counter, countersOf } from "./board.ts";
import { type Changes, changesOf, isStacked } from "./changes.ts";
import { drawCounter, type Pose } from "./counter.ts";

/** The last move stays marked through this many passes. */
const MOST_PASSES = 16;

export function drawPlay(ctx: CanvasRenderingContext2D, motion: Motion<GridScene, unknown>, paint: Paint): void {
  const { previous, next, eased } = motion;
  const { placed, moved, turned, taken } = changesOf(previous, next);
  const draw = (counter: Counter, pose: Partial<Pose> = {}) =>
    drawCounter(ctx, counter, { at: middleOf(counter), ...pose }, paint);
  markMove(ctx, lastChanges(motion), paint);

  const busy = new Set([...placed, ...[...moved, ...turned].map(({ to }) => to)].map(({ x, y }) => `${x} ${y}`));
  for (const counter of countersOf(next)) if (!busy.has(`${counter.x} ${counter.y}`)) draw(counter);
  if (eased < 1) for (const counter of taken) draw(counter, { scale: 1 - eased ** 3 / 2, opacity: 1 - eased ** 3 });
  for (const { from, to } of turned) draw(eased < 0.5 ? from : to, { width: Math.abs(1 - 2 * eased) });
  for (const { from, to } of moved) {
    const at = middleOf(between(from, to, eased));
    draw(eased < 1 ? from : to, { at, scale: 1 + 0.15 * Math.sin(Math.PI * eased) });
  }
  const falls = placed.length > 0 && isStacked(next);
  for (const counter of placed) {
    const above = middleOf({ x: counter.x, y: mix(0, counter.y, eased ** 2) });
    draw(counter, { opacity: easeOut(3 * eased), ...(falls ? { at: above } : { scale: mix(1.5, 1, eased) }) });
  }
}

function lastChanges({ previous, next, earlier }: Motion<GridScene, unknown>): Changes {
  let changes = changesOf(previous, next);
  for (let back = 1; back <= MOST_PASSES && Object.values(changes).flat().length === 0; back++) {
    const before = earlier(back + 1);
    if (before) changes = changesOf(before.scene, next);
  }
  return changes;
}

/** A frame where a piece came to, and a tint on every other cell that changed. */
function markMove(ctx: CanvasRenderingContext2D, { placed, moved, turned, taken }: Changes, paint: Paint): void {
  const outline = (cells: Point[]) => {
    ctx.beginPath();
    for (const { x, y } of cells) ctx.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.12);
  };
  const reached = [...placed, ...moved.map(({ to }) => to)];
  ctx.save();
  ctx.fillStyle = ctx.strokeStyle = paint.colors.text;
  ctx.lineWidth = Math.max(0.04, 2 / paint.pixels);
  outline(reached);
  ctx.stroke();
  ctx.globalAlpha *= 0.16;
  outline([...reached, ...taken, ...[...moved, ...turned].map(({ from }) => from)]);
  ctx.fill();
  ctx.restore();
}
