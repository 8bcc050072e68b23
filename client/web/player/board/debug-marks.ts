import type { Note, Remarks } from "../../../../shared/match/notes.ts";
import type { Paint, Piece, Point } from "../../renderers/renderer.ts";

type CentreOf = (cell: readonly [number, number]) => Point;

/** The dots and lines of a bot's debug output. While a piece is selected, those of other pieces are left out. */
export function drawMarks(
  ctx: CanvasRenderingContext2D,
  { seat, debug = {} }: Note,
  selected: Piece | undefined,
  centreOf: CentreOf,
  paint: Paint,
): void {
  const ofPieces = Object.entries(debug.pieces ?? {}).filter(
    ([id]) => !selected || (selected.seat === seat && String(selected.id) === id),
  );
  const all: Remarks[] = [debug, ...ofPieces.map(([, remarks]) => remarks)];
  const width = Math.max(0.09, 1.5 / paint.pixels);
  const begin = (color: string | undefined) => {
    // A canvas ignores a colour that it cannot read, which leaves the seat's own.
    ctx.strokeStyle = ctx.fillStyle = paint.colorOf(seat);
    if (color) ctx.strokeStyle = ctx.fillStyle = color;
    ctx.beginPath();
  };
  Object.assign(ctx, { globalAlpha: 0.9 * paint.opacityOf(seat), lineWidth: width, lineCap: "round" });
  for (const { from, to, color } of all.flatMap(({ lines }) => lines ?? [])) {
    begin(color);
    for (const { x, y } of [from, to].map(centreOf)) ctx.lineTo(x, y);
    ctx.stroke();
  }
  for (const { at, color } of all.flatMap(({ dots }) => dots ?? [])) {
    const { x, y } = centreOf(at);
    begin(color);
    ctx.arc(x, y, 2 * width, 0, 2 * Math.PI);
    ctx.fill();
  }
}
