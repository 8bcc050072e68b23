import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Note } from "../../../shared/match/notes.ts";
import type { Point } from "../renderers/renderer.ts";
import { IconButton } from "../ui/icon.tsx";
import { Camera } from "./camera.ts";
import { steer } from "./gestures.ts";
import { useKeys } from "./keys.ts";
import type { Viewpoint } from "./paint.ts";
import { Painter } from "./painter.ts";
import type { Playback } from "./playback.ts";
import { Sentence } from "./sentence.tsx";

const ZOOM_STEP = 1.5;
/** A hidden tab gets no animation frames, and that time should not be played all at once. */
const LONGEST_FRAME_MS = 250;

type Props = {
  playback: Playback;
  viewpoint: Viewpoint;
  notes: Note[];
  interactive: boolean;
  /** Called before each animation frame is drawn. */
  advance(elapsedMs: number): void;
  /** Hears where the board is tapped, in its own units. */
  onTap?(point: Point): void;
};

export function Board(props: Props) {
  const { playback, interactive } = props;
  const { renderer, header } = playback.buffer;
  const [camera] = useState(() => new Camera());
  const [{ pointer }, setPointing] = useState<{ pointer?: Point | undefined }>({});
  const surface = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const element = surface.current!;
    const [terrain, pieces] = element.querySelectorAll("canvas");
    const painter = new Painter(renderer, camera, terrain!, pieces!);
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    const resizes = new ResizeObserver(([entry]) => {
      camera.window = { width: entry!.contentRect.width || 1, height: entry!.contentRect.height || 1 };
    });
    resizes.observe(element);
    let drawnAt = performance.now();
    let request = requestAnimationFrame(function drawFrame(now) {
      request = requestAnimationFrame(drawFrame);
      const { advance, viewpoint, notes } = latest.current;
      advance(Math.max(0, Math.min(now - drawnAt, LONGEST_FRAME_MS)));
      drawnAt = now;
      const motion = playback.motion(reducedMotion.matches);
      if (motion)
        painter.draw({
          ...motion,
          roundMs: header.paceMs / playback.speed,
          paceMs: header.paceMs,
          still: reducedMotion.matches,
          frameAt: (round) => playback.buffer.at(round),
          viewpoint,
          notes,
        });
    });
    return () => {
      cancelAnimationFrame(request);
      resizes.disconnect();
    };
  }, [playback]);

  useEffect(() => {
    if (interactive) return steer(surface.current!, camera, (at) => setPointing({ pointer: at }));
  }, [interactive]);

  function tap({ offsetX: x, offsetY: y }: PointerEvent) {
    props.onTap?.(camera.toBoard({ x, y }));
  }

  const zoom = (factor: number) => () => {
    camera.zoomBy(factor);
    setPointing({});
  };
  useKeys(interactive, { "+": zoom(ZOOM_STEP), "=": zoom(ZOOM_STEP), "-": zoom(1 / ZOOM_STEP), "0": zoom(0) });

  const frame = playback.buffer.at(playback.round);
  const facts = frame && pointer ? renderer.inspect(frame.scene, camera.toBoard(pointer), props.viewpoint.fogSeat) : [];
  return (
    <>
      <div
        class="board"
        ref={surface}
        data-zoomed={camera.zoom > 1}
        role="img"
        aria-label="The board"
        onPointerUp={tap}
      >
        <canvas />
        <canvas />
      </div>
      {pointer && facts.length > 0 && (
        <div class="tip" role="tooltip" style={besides(pointer, camera)}>
          {facts.map((words, index) => (
            <p key={index}>
              <Sentence words={words} players={header.players} />
            </p>
          ))}
        </div>
      )}
      {interactive && (
        <div class="zoom fades">
          {camera.zoom > 1 && <IconButton icon="fit" label="Whole board" shortcut="0" onClick={zoom(0)} />}
          {camera.zoom > 1 && <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={zoom(1 / ZOOM_STEP)} />}
          <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={zoom(ZOOM_STEP)} />
        </div>
      )}
    </>
  );
}

/** On the side of the pointer that has more room. */
function besides({ x, y }: Point, { window: { width, height } }: Camera) {
  return {
    ...(x < width / 2 ? { left: `${x}px` } : { right: `${width - x}px` }),
    ...(y < height / 2 ? { top: `${y}px` } : { bottom: `${height - y}px` }),
  };
}
