import { useLayoutEffect, useRef } from "preact/hooks";
import type { Renderer } from "../../renderers/renderer.ts";
import { drawScene } from "./pictures.ts";

type Props = {
  renderer: Renderer;
  scene: unknown;
  /** The canvas's side. */
  pixels: number;
  /** How many cells across it shows, about the middle. Left out: all. */
  span?: number;
};

export function Thumbnail({ renderer, scene, pixels, span }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { width, height } = renderer.size(scene);
    const scale = pixels / (span ?? Math.max(width, height));
    const ctx = canvas.current!.getContext("2d")!;
    ctx.resetTransform();
    ctx.clearRect(0, 0, pixels, pixels);
    ctx.setTransform(scale, 0, 0, scale, (pixels - width * scale) / 2, (pixels - height * scale) / 2);
    drawScene(ctx, renderer, scene, scale);
  }, [scene]);
  return <canvas ref={canvas} class="thumbnail" width={pixels} height={pixels} />;
}
