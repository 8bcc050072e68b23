import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/event/views.ts";
import { AutoCamera } from "../player/board/auto-camera.ts";
import { Board } from "../player/board/board.tsx";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import type { MatchSource } from "../player/match-source.ts";
import { useStaging } from "../player/staging.ts";
import { verdictOf } from "../player/story/ending.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import { ScoreLine } from "./score-line.tsx";
import type { ScreenClient } from "./screen-client.ts";

/** A small board moves at every other frame, as the computer behind the projector often runs the bots too. */
const STEP_MS = 30;

export function WallTile({ match, client }: { match: MatchView; client: ScreenClient }) {
  const { source, failure } = client.matches.get(match.id);
  const onEnd = () => client.onTileEnd(match.id);
  useEffect(() => void (failure && onEnd()), [failure]);
  return (
    <article class="wall-tile">
      {source ? (
        <LiveTile source={source} stage={match.place?.stage} hurried={client.scheduler.isLeaving} onEnd={onEnd} />
      ) : (
        <ScoreLine frame={undefined} players={match.players} />
      )}
    </article>
  );
}

type LiveProps = { source: MatchSource; stage: string | undefined; hurried: boolean; onEnd(): void };

function LiveTile({ source, stage, hurried, onEnd }: LiveProps) {
  const { buffer } = source;
  const { players, roundLimit } = buffer.header;
  const { playback, presentation } = useStaging(source, { midway: true, hurried, onEnd });
  // A glide draws all the terrain again for each frame, which nine boards cannot afford with no GPU.
  const [auto] = useState(() => new AutoCamera(playback, { glides: false }));
  const owedMs = useRef(0);
  function advance(elapsedMs: number) {
    owedMs.current += elapsedMs;
    if (owedMs.current < STEP_MS) return;
    presentation.advance(owedMs.current);
    owedMs.current = 0;
  }
  const { round, atEnd } = playback;
  const holdUp = buffer.failure ?? (buffer.reconnecting ? "Reconnecting…" : buffer.progress.pause && "Paused");
  return (
    <>
      <ScoreLine frame={buffer.at(round)} players={players} />
      <div class="wall-view">
        <Board playback={playback} auto={auto} advance={advance} />
        {atEnd && <Verdict buffer={buffer} />}
      </div>
      <p class="wall-foot" style={{ "--played": round / roundLimit }}>
        <span>{holdUp || stage}</span>
        <span>
          <b>{round}</b> / {roundLimit}
        </span>
      </p>
    </>
  );
}

function Verdict({ buffer: { header, progress } }: { buffer: FrameBuffer }) {
  const { seat, words } = verdictOf(progress.result);
  return (
    <p class="wall-verdict" role="status">
      {seat !== undefined && <SeatName seat={seat} name={header.players[seat]!} />}
      <span>{words}</span>
    </p>
  );
}
