import type { PieceId } from "../../../../shared/games/game.ts";
import type { Frame } from "../../../../shared/protocol/frame.ts";
import { between } from "../../renderers/plane.ts";
import type { Piece, Point, Range } from "../../renderers/renderer.ts";
import { inMotion, isSamePiece, pieceAt, piecesIn } from "../look/selection.ts";
import type { Playback } from "../playback.ts";
import type { Camera } from "./camera.ts";
import { easedOf } from "./painter.ts";
import type { Selected } from "./selected.ts";

/** How far from a small piece a press still takes it. */
const REACH_PIXELS = { mouse: 9, finger: 22 };
/** The camera covers about two thirds of the way to a piece in this time. */
const FOLLOW_MS = 120;
/** A piece that is followed is shown at least this large, in pixels to a unit. */
export const FOLLOW_SCALE = 26;

type Moment = { playback: Playback; fogSeat: number | null; still: boolean };

/** The pieces, where they are drawn at this moment. */
function piecesOnScreen({ playback, fogSeat, still }: Moment): Piece[] {
  const { renderer, header } = playback.buffer;
  const motion = playback.motion(still);
  if (!motion) return [];
  const eased = easedOf(motion.progress, header.paceMs / playback.speed);
  const before = eased < 1 ? piecesIn(renderer, motion.previous, fogSeat) : [];
  return inMotion(before, piecesIn(renderer, motion.next, fogSeat), eased);
}

/** The piece at a point of the window. */
export function pick(moment: Moment, camera: Camera, at: Point, isFinger: boolean, selected?: PieceId) {
  const reach = REACH_PIXELS[isFinger ? "finger" : "mouse"] / camera.scale;
  return pieceAt(piecesOnScreen(moment), camera.toBoard(at), reach, selected);
}

/** They change only with the frame, and a fighter's take a line of sight to every cell. */
let lastRanges: { frame: Frame; id: PieceId; ranges: Range[] } | undefined;

export function selectedOf(moment: Moment, id: PieceId): Selected | undefined {
  const { playback, still } = moment;
  const piece = piecesOnScreen(moment).find((piece) => isSamePiece(piece.id, id));
  if (!piece) return undefined;
  const frame = playback.motion(still)!.next;
  if (lastRanges?.frame !== frame || lastRanges.id !== id) {
    lastRanges = { frame, id, ranges: playback.buffer.renderer.selectable?.ranges?.(frame.scene, piece.id) ?? [] };
  }
  return { piece, ranges: lastRanges.ranges };
}

/** Moves the camera towards a point of the board, and comes to rest there. */
export function follow(camera: Camera, target: Point, elapsedMs: number): void {
  const { shot } = camera;
  const share = 1 - Math.exp(-elapsedMs / FOLLOW_MS);
  const isClose = Math.hypot(target.x - shot.x, target.y - shot.y) * shot.scale < 1;
  camera.show({ ...between(shot, target, isClose ? 1 : share), scale: shot.scale });
}
