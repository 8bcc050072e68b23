import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/event/views.ts";
import { AutoCamera } from "../player/board/auto-camera.ts";
import { Board } from "../player/board.tsx";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import type { MatchSource } from "../player/match-source.ts";
import { useStaging } from "../player/staging.ts";
import { formatNumber } from "../ui/format.ts";
import { SeatName } from "../ui/seat-shape.tsx";
import { ScoreLine } from "./score-line.tsx";
import type { ScreenClient } from "./screen-client.ts";

export const SPECTATOR = { mySeat: null, focusSeat: null, fogSeat: null };

/** A small board moves at every other frame, as the computer behind the projector often runs the bots too. */
const STEP_MS = 30;
const SMALLEST_SCALE = 11;

/** A glide draws all the terrain again for each frame, which nine boards cannot afford with no GPU. */
class CuttingCamera extends AutoCamera {
  /** It keeps time with its tile's steps, and not with the frames. */
  override advance(): void {}

  step(elapsedMs: number): void {
    super.advance(elapsedMs, null, true);
  }
}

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
  const [camera] = useState(
    () => new CuttingCamera(playback, { on: true, resumes: true, smallestScale: SMALLEST_SCALE }),
  );
  const owedMs = useRef(0);
  function advance(elapsedMs: number) {
    owedMs.current += elapsedMs;
    if (owedMs.current < STEP_MS) return;
    presentation.advance(owedMs.current);
    camera.step(owedMs.current);
    owedMs.current = 0;
  }
  const { round, atEnd } = playback;
  const holdUp = buffer.failure ?? (buffer.reconnecting ? "Reconnecting…" : buffer.progress.pause && "Paused");
  return (
    <>
      <ScoreLine frame={buffer.at(round)} players={players} />
      <div class="wall-view">
        <Board
          playback={playback}
          viewpoint={SPECTATOR}
          notes={[]}
          interactive={false}
          automatic={camera}
          advance={advance}
        />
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
  const { result } = progress;
  const seat = result?.players.length === 1 ? 0 : (result?.winner ?? null);
  const words = result?.players.length === 1 ? `scores ${formatNumber(result.players[0]!.score)}` : "wins";
  return (
    <p class="wall-verdict" role="status">
      {seat !== null && <SeatName seat={seat} name={header.players[seat]!} />}
      <span>{seat !== null ? words : result ? "A draw" : "Called off"}</span>
    </p>
  );
}
