import { useLayoutEffect, useRef } from "preact/hooks";
import type { Finding } from "../../../../shared/games/finding.ts";
import type { Camera } from "../../player/board/camera.ts";
import type { Renderer } from "../../renderers/renderer.ts";
import type { Easel } from "../easel.ts";
import { boardKeys } from "./keys.ts";
import { drawGuides, drawScene } from "./pictures.ts";
import { followPointers } from "./pointers.ts";

type Props = { easel: Easel; renderer: Renderer; camera: Camera; findings: Finding[] };

/** The map on one canvas, and the editor's guides on another. It draws in the frame after each render. */
export function DrawingBoard({ easel, renderer, camera, findings }: Props) {
  const surface = useRef<HTMLDivElement>(null);
  const drawn = useRef<{ drawing?: unknown; scene?: unknown; view?: string }>({});
  camera.board = easel.size;

  function draw() {
    const [map, guides] = surface.current!.querySelectorAll("canvas");
    const { drawing } = easel;
    const pixels = camera.scale * devicePixelRatio;
    const view = JSON.stringify([camera.origin, camera.window, pixels]);
    const was = drawn.current;
    const scene = was.drawing === drawing ? was.scene : easel.kit.sceneOf(drawing);
    drawn.current = { drawing, scene, view };
    if (was.scene !== scene || was.view !== view) drawScene(cleared(map!, camera), renderer, scene, pixels);
    drawGuides(cleared(guides!, camera), easel, findings, pixels);
  }
  useLayoutEffect(() => {
    const request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  });
  useLayoutEffect(() => followPointers(surface.current!, easel, camera), [easel, camera]);
  useLayoutEffect(() => {
    const element = surface.current!;
    function measure() {
      camera.window = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
      easel.changed();
    }
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [easel, camera]);

  return (
    <div
      ref={surface}
      class="drawing-board"
      data-tool={easel.tool}
      style={{ "--board-ratio": easel.size.width / easel.size.height }}
      role="application"
      aria-label="The map. Arrows move, Space paints and Delete erases."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted on with the keys.
      tabIndex={0}
      {...boardKeys(easel, camera)}
    >
      <canvas />
      <canvas />
    </div>
  );
}

/** Setting its size clears it. */
function cleared(canvas: HTMLCanvasElement, { window, origin, scale }: Camera): CanvasRenderingContext2D {
  const ratio = devicePixelRatio;
  Object.assign(canvas, { width: Math.round(window.width * ratio), height: Math.round(window.height * ratio) });
  const ctx = canvas.getContext("2d")!;
  ctx.setTransform(scale * ratio, 0, 0, scale * ratio, Math.round(origin.x * ratio), Math.round(origin.y * ratio));
  return ctx;
}
