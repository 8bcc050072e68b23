import { useMemo, useRef } from "preact/hooks";
import { clamp } from "../../renderers/plane.ts";
import type { Playback } from "../playback.ts";
import type { AutoCamera } from "./auto-camera.ts";
import { Camera } from "./camera.ts";
import { drawShape, type Viewpoint } from "./paint.ts";
import type { Labeller } from "./painter.ts";
import { useSurface } from "./use-surface.ts";

const REDRAW_MS = 250;
/** A seat's shape is this share of the map's longer side. */
const SHAPE_SHARE = 0.06;

/** A name would cover too much of so small a map. */
const shapes: Labeller = {
  draw(ctx, named, _picture, paint, { width, height }, ratio) {
    ctx.scale(ratio, ratio);
    for (const { seat, ...at } of named) {
      ctx.globalAlpha = paint.opacityOf(seat);
      drawShape(ctx, seat, at, SHAPE_SHARE * Math.max(width, height));
    }
  },
};

type Props = { playback: Playback; auto: AutoCamera; viewpoint: Viewpoint };

/** The whole board, with a frame round what the camera shows. A tap takes the camera there. */
export function SmallMap({ playback, auto, viewpoint }: Props) {
  const whole = useMemo(() => new Camera(), [playback]);
  const outline = useRef<HTMLDivElement>(null);
  const waitMs = useRef(0);
  const surface = useSurface(
    playback.buffer,
    whole,
    () => shapes,
    (painter, elapsedMs) => {
      waitMs.current -= elapsedMs;
      const motion = playback.motion(true);
      if (motion && (waitMs.current <= 0 || !playback.playing)) {
        waitMs.current = REDRAW_MS;
        painter.draw({ ...motion, speed: 1, playing: false, still: true, viewpoint, notes: [] });
      }
      Object.assign(outline.current!.style, outlineOf(auto.camera));
    },
  );

  function aim({ buttons, offsetX: x, offsetY: y }: PointerEvent) {
    if (buttons === 0) return;
    auto.switch(false);
    auto.camera.show({ ...whole.toBoard({ x, y }), scale: auto.camera.scale });
  }
  return (
    <div class="small-map" ref={surface} role="img" aria-label="The small map" onPointerDown={aim} onPointerMove={aim}>
      <canvas />
      <canvas />
      <div ref={outline} />
    </div>
  );
}

function outlineOf(camera: Camera) {
  const { board, window, zoom } = camera;
  const [from, to] = [camera.toBoard({ x: 0, y: 0 }), camera.toBoard({ x: window.width, y: window.height })];
  const sides = [from.y / board.height, 1 - to.x / board.width, 1 - to.y / board.height, from.x / board.width];
  return {
    inset: sides.map((share) => `${(100 * clamp(share, 0, 1)).toFixed(1)}%`).join(" "),
    opacity: +(zoom > 1.01),
  };
}
