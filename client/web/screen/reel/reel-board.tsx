import "../../styles/screen-wall.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { useObservable } from "../../app/observable.ts";
import { AutoCamera } from "../../player/board/auto-camera.ts";
import { Board } from "../../player/board/board.tsx";
import { Playback } from "../../player/playback.ts";
import { useSounds } from "../../player/sound/use-sounds.ts";
import { stageWords } from "../../ui/match-words.ts";
import { BoardHead } from "../board-head.tsx";
import { ScoreLine } from "../score-line.tsx";
import type { Excerpt } from "./reel.ts";

/** Each moment rests on its last round for this long. */
const REST_MS = 1500;

type Props = { title: string; excerpts: Excerpt[]; onEnd(): void };

/** A tournament's best moments, one after another. */
export function ReelBoard({ title, excerpts, onEnd }: Props) {
  const [at, setAt] = useState(0);
  const excerpt = excerpts[at];
  return (
    <section class="screen-board">
      <BoardHead title={title}>
        Best moments
        <small class="quiet">{`${at + 1} of ${excerpts.length}`}</small>
      </BoardHead>
      {excerpt && <Shown key={at} excerpt={excerpt} onEnd={at + 1 < excerpts.length ? () => setAt(at + 1) : onEnd} />}
    </section>
  );
}

function Shown({ excerpt, onEnd }: { excerpt: Excerpt; onEnd(): void }) {
  const { buffer, from, to, kind, caption, prospect } = excerpt;
  const playback = useMemo(() => Object.assign(new Playback(buffer), { position: from }), [excerpt]);
  const auto = useMemo(() => new AutoCamera(playback), [playback]);
  useObservable(playback);
  useSounds(playback, "play", auto.camera, null);
  const restMs = useRef(REST_MS);
  function advance(elapsedMs: number) {
    const leftMs = (to - playback.position) * buffer.header.paceMs;
    if (leftMs > elapsedMs) playback.advance(elapsedMs);
    else if (leftMs > 0) playback.seek(to);
    else if (restMs.current > 0) {
      restMs.current -= elapsedMs;
      if (restMs.current <= 0) onEnd();
    }
  }
  return (
    <div class="moment">
      <div class="wall-view">
        <Board playback={playback} auto={auto} advance={advance} />
      </div>
      <div class="moment-words">
        <p class="quiet">{prospect.match.place && stageWords(prospect.match.place)}</p>
        <h2>{kind}</h2>
        <p>{caption}</p>
        <ScoreLine frame={buffer.at(playback.round)} players={buffer.header.players} />
      </div>
    </div>
  );
}
