import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Note } from "../../../../shared/match/notes.ts";
import { useObservable } from "../../app/observable.ts";
import type { Point } from "../../renderers/renderer.ts";
import type { Looking } from "../look/use-looking.ts";
import type { Playback } from "../playback.ts";
import { Sentence } from "../sentence.tsx";
import { AutoCamera } from "./auto-camera.ts";
import type { Camera } from "./camera.ts";
import { steer } from "./gestures.ts";
import { Names } from "./names.ts";
import { NO_VIEWPOINT, type Viewpoint } from "./paint.ts";
import { FOLLOW_SCALE, follow, pick, selectedOf } from "./picker.ts";
import { reducedMotion, useSurface } from "./use-surface.ts";

type Props = {
  playback: Playback;
  viewpoint?: Viewpoint;
  notes?: Note[];
  /** Whether it says what is under the pointer. */
  interactive?: boolean;
  /** Without one, the whole board is shown, and a touch does not move it. */
  auto?: AutoCamera;
  /** With this, a piece can be clicked. */
  looking?: Looking | undefined;
  /** Called before each animation frame is drawn. */
  advance(elapsedMs: number): void;
  /** Hears where the board is tapped, in its own units. */
  onTap?(point: Point): void;
};

export function Board(props: Props) {
  const { playback, viewpoint = NO_VIEWPOINT, notes = [], interactive, auto: given, looking, advance, onTap } = props;
  const { buffer } = playback;
  const { renderer, header } = buffer;
  const auto = useMemo(() => given ?? new AutoCamera(playback, { on: false }), [playback, given]);
  useObservable(auto);
  const { camera } = auto;
  const [{ pointer }, setPointing] = useState<{ pointer?: Point | undefined }>({});
  const selectedId = looking?.selection?.piece.id;
  const isFollowing = selectedId !== undefined && looking?.follows;
  const momentOf = () => ({ playback, fogSeat: viewpoint.fogSeat, still: reducedMotion.matches });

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
      const selected = selectedId === undefined ? undefined : selectedOf(momentOf(), selectedId);
      if (selected && isFollowing && !auto.on) follow(camera, selected.piece.at, still ? Infinity : elapsedMs);
      if (motion) painter.draw({ ...motion, speed, playing, still, viewpoint, notes, selected });
    },
  );

  function tap(at: Point, isFinger: boolean) {
    const piece = looking && pick(momentOf(), camera, at, isFinger, selectedId);
    looking?.select(piece?.id);
    // The piece's panel says more than the tip, which would hide its ranges.
    if (piece) setPointing({});
  }
  const latest = useRef({ tap, looking });
  latest.current = { tap, looking };
  useEffect(() => {
    if (!given) return;
    return steer(surface.current!, given, {
      point: (at) => interactive && setPointing({ pointer: at }),
      tap: (at, isFinger) => latest.current.tap(at, isFinger),
      drag: () => latest.current.looking?.setFollows(false),
    });
  }, [given, interactive]);
  useEffect(() => {
    if (!isFollowing) return;
    camera.zoomBy(Math.max(1, FOLLOW_SCALE / camera.scale));
    auto.switch(false);
  }, [isFollowing]);
  useEffect(() => void (auto.on && looking?.setFollows(false)), [auto.on]);

  const frame = buffer.at(playback.round);
  const facts = frame && pointer ? renderer.inspect(frame.scene, camera.toBoard(pointer), viewpoint.fogSeat) : [];
  const pointed = looking && pointer && pick(momentOf(), camera, pointer, false);
  return (
    <>
      <div
        class="board"
        ref={surface}
        data-zoomed={!auto.on && camera.zoom > 1}
        data-on-piece={Boolean(pointed)}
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
          {pointed && pointed.id !== selectedId && <p class="quiet">Click to follow it</p>}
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
