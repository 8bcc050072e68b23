import { useEffect, useMemo, useState } from "preact/hooks";
import type { Note } from "../../../shared/match/notes.ts";
import { useObservable } from "../app/observable.ts";
import type { Point } from "../renderers/renderer.ts";
import { AutoCamera } from "./board/auto-camera.ts";
import { steer } from "./board/gestures.ts";
import { Names } from "./board/names.ts";
import type { Viewpoint } from "./board/paint.ts";
import { reducedMotion, useSurface } from "./board/use-surface.ts";
import type { Camera } from "./camera.ts";
import type { Playback } from "./playback.ts";
import { Sentence } from "./sentence.tsx";

/** With no small map beside it, a board is better seen whole than large. */
const SMALLEST_SCALE = 11;

type Props = {
  playback: Playback;
  viewpoint: Viewpoint;
  notes: Note[];
  /** Whether it says what is under the pointer. */
  interactive: boolean;
  /** The camera that its owner steers too, or whether one of its own goes to the action. */
  automatic?: AutoCamera | boolean;
  /** Called before each animation frame is drawn. */
  advance(elapsedMs: number): void;
  /** Hears where the board is tapped, in its own units. */
  onTap?(point: Point): void;
};

export function Board({ playback, viewpoint, notes, interactive, automatic = false, advance, onTap }: Props) {
  const { buffer } = playback;
  const { renderer, header } = buffer;
  const auto = useMemo(() => {
    if (automatic instanceof AutoCamera) return automatic;
    return new AutoCamera(playback, { on: automatic, resumes: true, smallestScale: SMALLEST_SCALE });
  }, [playback, automatic]);
  useObservable(auto);
  const { camera } = auto;
  const [{ pointer }, setPointing] = useState<{ pointer?: Point | undefined }>({});

  const surface = useSurface(
    buffer,
    camera,
    () => new Names(header.players),
    (painter, elapsedMs) => {
      advance(elapsedMs);
      const still = reducedMotion.matches;
      auto.advance(elapsedMs, viewpoint.fogSeat, still);
      const motion = playback.motion(still);
      const { speed, playing } = playback;
      if (motion) painter.draw({ ...motion, speed, playing, still, viewpoint, notes });
    },
  );
  useEffect(() => {
    if (automatic) return steer(surface.current!, auto, (at) => interactive && setPointing({ pointer: at }));
  }, [auto, interactive]);

  const frame = buffer.at(playback.round);
  const facts = frame && pointer ? renderer.inspect(frame.scene, camera.toBoard(pointer), viewpoint.fogSeat) : [];
  return (
    <>
      <div
        class="board"
        ref={surface}
        data-zoomed={!auto.on && camera.zoom > 1}
        role="img"
        aria-label="The board"
        onPointerUp={({ offsetX: x, offsetY: y }) => onTap?.(camera.toBoard({ x, y }))}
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
