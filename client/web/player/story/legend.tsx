import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Renderer } from "../../renderers/renderer.ts";
import { NO_VIEWPOINT, paintOf } from "../board/paint.ts";

/** Enough for a projector, and for a phone's dense pixels. */
const PIXELS = 64;

type Entry = NonNullable<Renderer["legend"]>[number];

/** The kinds of piece, by name. */
export const Legend = ({ renderer: { legend } }: { renderer: Renderer }) =>
  useMemo(
    () =>
      legend && (
        <ul class="legend" aria-label="The pieces">
          {legend.map((entry) => (
            <Piece key={entry.label} {...entry} />
          ))}
        </ul>
      ),
    [legend],
  );

function Piece({ label, draw }: Entry) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current!.getContext("2d")!;
    ctx.setTransform(PIXELS, 0, 0, PIXELS, PIXELS / 2, PIXELS / 2);
    draw(ctx, paintOf(NO_VIEWPOINT, PIXELS));
  }, []);
  return (
    <li>
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
      {label}
    </li>
  );
}
