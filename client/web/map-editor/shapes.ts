import type { Cell } from "../../../shared/games/board.ts";
import type { Size } from "../player/board/camera.ts";
import { clamp } from "../renderers/plane.ts";

export const isWithin = ({ width, height }: Size, { x, y }: Cell) => x >= 0 && y >= 0 && x < width && y < height;

export const nearestWithin = ({ width, height }: Size, { x, y }: Cell): Cell => ({
  x: clamp(x, 0, width - 1),
  y: clamp(y, 0, height - 1),
});

/** Each cell shares a side with the last, so nothing slips through a wall that is drawn aslant. */
export function line(from: Cell, to: Cell): Cell[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  for (let [x, y] = [0, 0]; x < across || y < down; ) {
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) x++;
    else y++;
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return cells;
}

export function block(from: Cell, to: Cell): Cell[] {
  const cells = [];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) cells.push({ x, y });
  }
  return cells;
}

export const frame = (from: Cell, to: Cell): Cell[] =>
  block(from, to).filter(({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y);

/** What a round brush covers, which is that many cells across. */
export function disc({ x, y }: Cell, width: number): Cell[] {
  const [before, middle] = [Math.floor((width - 1) / 2), width % 2 === 0 ? 0.5 : 0];
  const square = block({ x: x - before, y: y - before }, { x: x - before + width - 1, y: y - before + width - 1 });
  return square.filter((cell) => Math.hypot(cell.x - x - middle, cell.y - y - middle) <= width / 2);
}

/** The cells that are joined to this one by their sides, and are of its kind. */
export function region(size: Size, start: Cell, kindOf: (cell: Cell) => string): Cell[] {
  const kind = kindOf(start);
  const seen = new Set([start.y * size.width + start.x]);
  const cells = [start];
  for (const { x, y } of cells) {
    for (const next of [-1, 1].flatMap((step) => [
      { x: x + step, y },
      { x, y: y + step },
    ])) {
      const index = next.y * size.width + next.x;
      if (!isWithin(size, next) || seen.has(index)) continue;
      seen.add(index);
      if (kindOf(next) === kind) cells.push(next);
    }
  }
  return cells;
}
