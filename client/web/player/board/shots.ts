import { clamp } from "../../renderers/plane.ts";
import type { Hotspot } from "../../renderers/renderer.ts";
import type { Camera, Shot } from "./camera.ts";

/** In a close shot, the window holds as much as a square of this many units a side. */
const CLOSE_UNITS = 20;
/** A shot that is not this much closer than the next is not worth the move. */
const WORTHWHILE = 1.2;
/** What is nearer to the window's edge than this share of it is about to be lost. */
const EDGE = 0.08;
/** A spot with less than this share of the heaviest one's weight need not be kept in the shot. */
const TRIFLE = 0.1;
/** How many of the heaviest spots a shot is tried on. */
const TRIES = 16;

/** What a shot must fit, and the fewest pixels to a unit at which its pieces can be made out. */
export type Setting = Pick<Camera, "board" | "window" | "wholeScale"> & { smallestScale: number };

const total = (spots: readonly Hotspot[]) => spots.reduce((sum, { weight }) => sum + weight, 0);

/** From the widest to the closest. */
export function scalesOf({ window, wholeScale, smallestScale }: Setting): number[] {
  const wide = smallestScale > wholeScale * WORTHWHILE ? smallestScale : wholeScale;
  const close = Math.sqrt(window.width * window.height) / CLOSE_UNITS;
  if (close < wide * WORTHWHILE) return [wide];
  return close < wide * WORTHWHILE ** 3 ? [wide, close] : [wide, Math.sqrt(wide * close), close];
}

/** The spots that are well inside a shot. Nothing can be lost over the board's own edge. */
export function heldBy(
  { x, y, scale }: Shot,
  spots: readonly Hotspot[],
  { board, window }: Setting,
  margin = EDGE,
): Hotspot[] {
  const spanOf = (centre: number, pixels: number, units: number) => {
    const half = pixels / scale / 2;
    const [low, high, edge] = [centre - half, centre + half, 2 * half * margin];
    return (at: number) => (at >= low + edge || low < 0.01) && (at <= high - edge || high > units - 0.01);
  };
  const [across, down] = [spanOf(x, window.width, board.width), spanOf(y, window.height, board.height)];
  return spots.filter((spot) => across(spot.x) && down(spot.y));
}

/** All that a shot holds, counted for more the larger it is shown. */
export const worthOf = (shot: Shot, spots: readonly Hotspot[], setting: Setting) =>
  total(heldBy(shot, spots, setting)) * Math.sqrt(shot.scale);

/** At one of these scales. With no spots, it is the middle of the board. */
export function bestShot(spots: readonly Hotspot[], scales: readonly number[], setting: Setting): Shot {
  const { board } = setting;
  const heaviest = spots.toSorted((a, b) => b.weight - a.weight).slice(0, TRIES);
  const middle = { x: board.width / 2, y: board.height / 2 };
  const tried = scales.flatMap((scale) =>
    [middle, ...heaviest].map(({ x, y }) => {
      const shot = centred(onBoard({ x, y, scale }, setting), spots, setting);
      return { shot, worth: worthOf(shot, spots, setting) };
    }),
  );
  return tried.reduce((best, one) => (one.worth > best.worth ? one : best)).shot;
}

/** Half way between the weight of what it holds and the middle of that, so that a lone piece at its edge stays in. */
export function centred(shot: Shot, spots: readonly Hotspot[], setting: Setting): Shot {
  const held = heldBy(shot, spots, setting, 0);
  if (held.length === 0) return shot;
  const least = TRIFLE * Math.max(...held.map(({ weight }) => weight));
  const telling = held.filter(({ weight }) => weight >= least);
  const along = (axis: "x" | "y") => {
    const places = telling.map((spot) => spot[axis]);
    const mean = held.reduce((sum, spot) => sum + spot[axis] * spot.weight, 0) / total(held);
    return (mean + (Math.min(...places) + Math.max(...places)) / 2) / 2;
  };
  return onBoard({ x: along("x"), y: along("y"), scale: shot.scale }, setting);
}

/** As the camera would show it, with no gap beside the board. */
function onBoard({ x, y, scale }: Shot, { board, window }: Setting): Shot {
  const along = (centre: number, pixels: number, units: number) => {
    const half = Math.min(pixels / scale, units) / 2;
    return clamp(centre, half, units - half);
  };
  return { x: along(x, window.width, board.width), y: along(y, window.height, board.height), scale };
}
