import { useLayoutEffect, useRef } from "preact/hooks";
import type { FrameBuffer } from "../frame-buffer.ts";
import type { Camera } from "./camera.ts";
import { type Labeller, Painter } from "./painter.ts";

/** A hidden tab gets no animation frames, and that time should not be played all at once. */
export const LONGEST_FRAME_MS = 250;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Gives the ref for an element with two canvases, which is the camera's window. `onFrame` paints on them. */
export function useSurface(
  buffer: FrameBuffer,
  camera: Camera,
  labellerOf: () => Labeller,
  onFrame: (painter: Painter, elapsedMs: number) => void,
) {
  const surface = useRef<HTMLDivElement>(null);
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useLayoutEffect(() => {
    const element = surface.current!;
    const [terrain, pieces] = element.querySelectorAll("canvas");
    const painter = new Painter(buffer, camera, { terrain: terrain!, pieces: pieces! }, labellerOf());
    const resizes = new ResizeObserver(([entry]) => {
      camera.window = { width: entry!.contentRect.width || 1, height: entry!.contentRect.height || 1 };
    });
    resizes.observe(element);
    // The observer's first word comes only after the first frame.
    camera.window = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
    let drawnAt = performance.now();
    let request = requestAnimationFrame(function drawFrame(now) {
      request = requestAnimationFrame(drawFrame);
      const elapsedMs = Math.max(0, Math.min(now - drawnAt, LONGEST_FRAME_MS));
      drawnAt = now;
      latest.current(painter, elapsedMs);
    });
    return () => {
      cancelAnimationFrame(request);
      resizes.disconnect();
    };
  }, [buffer, camera]);
  return surface;
}
