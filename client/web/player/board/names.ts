import { clamp } from "../../renderers/plane.ts";
import type { Paint } from "../../renderers/renderer.ts";
import { CROWN } from "../../ui/seats.ts";
import type { FrameBuffer } from "../frame-buffer.ts";
import { leaderOf } from "../standings.ts";
import type { Size } from "./camera.ts";
import { type Named, placeTags, type Tag } from "./name-tags.ts";
import { COLORS, drawShape, fontOf } from "./paint.ts";
import type { Picture } from "./painter.ts";

/** A name is this share of the window's shorter side high: 24 px on a projector. */
const TYPE_SHARE = 1 / 39;
const SMALLEST_TYPE = 12;
/** A longer name than this many em shrinks, as far as `SHRINK`, and then takes two lines. */
const LONGEST = 9;
const SHRINK = 0.72;

/** Draws the names on the board, each from a picture of its tag that is made once. */
export class Names {
  readonly #buffer: FrameBuffer;
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  #type = 0;
  #tags: Tag[] = [];

  constructor(buffer: FrameBuffer) {
    this.#buffer = buffer;
  }

  /** `ctx` is in device pixels, of which `ratio` make one of the window's. */
  draw(ctx: CanvasRenderingContext2D, named: Named[], picture: Picture, paint: Paint, window: Size, ratio: number) {
    const { viewpoint, progress, previous, next } = picture;
    const type = Math.round(ratio * clamp(Math.min(window.width, window.height) * TYPE_SHARE, SMALLEST_TYPE, 64));
    if (type !== this.#type) this.#sprites.clear();
    this.#type = type;
    // In the fog, the lead would tell how the others are doing.
    const leader = viewpoint.fogSeat === null ? leaderOf(progress < 1 ? previous : next) : undefined;
    const spriteOf = (seat: number) => this.#spriteOf(seat, seat === leader);
    const sizeOf = (seat: number) => ({ width: spriteOf(seat).width / ratio, height: spriteOf(seat).height / ratio });
    const rankOf = ({ seat }: Named) => -[leader, viewpoint.mySeat, viewpoint.focusSeat].lastIndexOf(seat);
    const first = named.toSorted((a, b) => rankOf(a) - rankOf(b));
    this.#tags = placeTags(first, sizeOf, window, picture.playing ? this.#tags : []);
    for (const { seat, x, y, width, height } of this.#tags) {
      ctx.globalAlpha = paint.opacityOf(seat);
      ctx.drawImage(spriteOf(seat), Math.round((x - width / 2) * ratio), Math.round((y - height / 2) * ratio));
    }
  }

  #spriteOf(seat: number, leads: boolean): HTMLCanvasElement {
    const name = this.#buffer.header.players[seat] ?? "";
    const key = `${seat} ${leads} ${name}`;
    if (!this.#sprites.has(key)) this.#sprites.set(key, drawTag(seat, name, leads, this.#type));
    return this.#sprites.get(key)!;
  }
}

function drawTag(seat: number, name: string, leads: boolean, em: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const ctx = canvas.getContext("2d")!;
  ctx.font = fontOf(em);
  const widthOf = (lines: string[]) => Math.max(...lines.map((line) => ctx.measureText(line).width));
  const fit = (LONGEST * em) / widthOf([name]);
  const lines = fit < SHRINK ? halvesOf(name) : [name];
  const share = clamp(fit, SHRINK, 1);
  const textWidth = Math.min(LONGEST * em, share * widthOf(lines));
  const width = Math.ceil(textWidth + em * (leads ? 2.65 : 1.55));
  const height = Math.ceil(em * (lines.length > 1 ? 1.8 : 1.3));
  Object.assign(canvas, { width, height });

  ctx.fillStyle = `${COLORS.page}b8`;
  ctx.roundRect(0, 0, width, height, 0.35 * em);
  ctx.fill();
  drawShape(ctx, seat, { x: 0.62 * em, y: height / 2 }, 0.68 * em);
  Object.assign(ctx, { font: fontOf(share * em), textBaseline: "middle", fillStyle: COLORS.text });
  for (const [at, line] of lines.entries()) {
    ctx.fillText(line, 1.2 * em, height / 2 + em * (0.04 + 0.78 * (at - (lines.length - 1) / 2)), textWidth);
  }
  if (!leads) return canvas;
  ctx.setTransform(0.42 * em, 0, 0, 0.42 * em, width - 0.72 * em, height / 2);
  ctx.fillStyle = CROWN.color;
  ctx.fill(new Path2D(CROWN.path));
  return canvas;
}

/** Between the words nearest to its middle, or else between two characters there. */
function halvesOf(name: string): string[] {
  // Firefox has no segmenter before version 125.
  const characters = Intl.Segmenter ? new Intl.Segmenter().segment(name) : name.matchAll(/.\p{M}*/gu);
  const starts = Array.from<{ index: number }, number>(characters, ({ index }) => index);
  const awayOf = (at: number) =>
    Math.abs(at - name.length / 2) - (/[ _.-]/.test(name[at - 1] ?? "") ? name.length / 5 : 0);
  const cut = starts.reduce((best, at) => (awayOf(at) < awayOf(best) ? at : best));
  return [name.slice(0, cut).trim(), name.slice(cut)];
}
