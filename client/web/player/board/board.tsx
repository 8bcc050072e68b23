import { useEffect, useMemo, useState } from "preact/hooks";
import type { Note } from "../../../../shared/match/notes.ts";
import { useObservable } from "../../app/observable.ts";
import type { Point } from "../../renderers/renderer.ts";
import type { Playback } from "../playback.ts";
import { Sentence } from "../sentence.tsx";
import { AutoCamera } from "./auto-camera.ts";
import type { Camera } from "./camera.ts";
import { steer } from "./gestures.ts";
import { Names } from "./names.ts";
import { NO_VIEWPOINT, type Viewpoint } from "./paint.ts";
import { reducedMotion, useSurface } from "./use-surface.ts";

type Props = {
  playback: Playback;
  viewpoint?: Viewpoint;
  notes?: Note[];
  /** Whether it says what is under the pointer. */
  interactive?: boolean;
  /** Without one, the whole board is shown, and a touch does not move it. */
  auto?: AutoCamera;
  /** Called before each animation frame is drawn. */
  advance(elapsedMs: number): void;
  /** Hears where the board is tapped, in its own units. */
  onTap?(point: Point): void;
};

export function Board(props: Props) {
  const { playback, viewpoint = NO_VIEWPOINT, notes = [], interactive, auto: given, advance, onTap } = props;
  const { buffer } = playback;
  const { renderer, header } = buffer;
  const auto = useMemo(() => given ?? new AutoCamera(playback, { on: false }), [playback, given]);
  useObservable(auto);
  const { camera } = auto;
  const [{ pointer }, setPointing] = useState<{ pointer?: Point | undefined }>({});

  const surface = useSurface(
    buffer,
    camera,
    () => new Names(buffer),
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
    if (given) return steer(surface.current!, given, (at) => interactive && setPointing({ pointer: at }));
  }, [given, interactive]);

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
        onDblClick={({ offsetX: x, offsetY: y }) => {
          if (!interactive) return;
          camera.zoomBy(camera.zoom > 1 ? 0 : 3, { x, y });
          setPointing({ pointer: { x, y } });
        }}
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
