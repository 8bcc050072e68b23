import type { PieceId } from "../../../../shared/games/game.ts";
import type { Frame } from "../../../../shared/protocol/frame.ts";
import { between } from "../../renderers/plane.ts";
import { Recent } from "../../renderers/recent.ts";
import type { Piece, Point, Renderer } from "../../renderers/renderer.ts";
import type { FrameBuffer } from "../frame-buffer.ts";

/** A piece as it was in a round in which it was on the board. */
export type Selection = { piece: Piece; round: number };

/** `round` is the one in which it died, or the first that it is there for. `lost` is where that cannot be told. */
type Whereabouts = { is: "here"; piece: Piece } | { is: "dead" | "unborn"; round: number } | { is: "in fog" | "lost" };

export const isSamePiece = (a: PieceId, b: PieceId) => String(a) === String(b);

/** The board asks sixty times a second, and a list of notes once for each piece. */
const listed = new Recent<Frame, Map<number | null, Piece[]>>(32);

export function piecesIn({ selectable }: Renderer, frame: Frame | undefined, fogSeat: number | null = null): Piece[] {
  if (!frame || !selectable) return [];
  const byFog = listed.get(frame, () => new Map());
  if (!byFog.has(fogSeat)) byFog.set(fogSeat, selectable.pieces(frame.scene, fogSeat));
  return byFog.get(fogSeat)!;
}

export const findPiece = (renderer: Renderer, frame: Frame | undefined, id: PieceId, fogSeat: number | null = null) =>
  piecesIn(renderer, frame, fogSeat).find((piece) => isSamePiece(piece.id, id));

/** Under fog, a rival's piece that has died is only out of sight. */
export function whereaboutsOf(
  buffer: FrameBuffer,
  { piece: { id, seat }, round: seenIn }: Selection,
  round: number,
  fogSeat: number | null,
): Whereabouts {
  const find = (at: number, fog: number | null = null) => findPiece(buffer.renderer, buffer.at(at), id, fog);
  const piece = find(round, fogSeat);
  if (piece) return { is: "here", piece };
  if (fogSeat !== null && fogSeat !== seat) return { is: "in fog" };
  if (!find(seenIn)) return { is: "lost" };
  let [there, gone] = [seenIn, round];
  while (Math.abs(there - gone) > 1) {
    const middle = Math.floor((there + gone) / 2);
    if (!buffer.at(middle)) return { is: "lost" };
    if (find(middle)) there = middle;
    else gone = middle;
  }
  return buffer.at(gone) ? { is: round > seenIn ? "dead" : "unborn", round: there } : { is: "lost" };
}

/** Where pieces are part of the way from one frame to the next. */
export function inMotion(before: Piece[], after: Piece[], share: number): Piece[] {
  if (share === 1) return after;
  const places = new Map(before.map(({ id, at }) => [id, at]));
  return after.map((piece) => ({ ...piece, at: between(places.get(piece.id) ?? piece.at, piece.at, share) }));
}

/** The nearest that is under the point, or within `reach` of it. Of several on one spot, each has its turn. */
export function pieceAt(pieces: Piece[], point: Point, reach: number, selected?: PieceId): Piece | undefined {
  const away = ({ at }: Piece) => Math.hypot(at.x - point.x, at.y - point.y);
  const near = pieces.filter((piece) => away(piece) <= Math.max(reach, 0.6 * piece.size));
  const least = Math.min(...near.map(away));
  const stacked = near.filter((piece) => away(piece) === least);
  return stacked[(stacked.findIndex(({ id }) => id === selected) + 1) % stacked.length];
}
