import "../styles/screen-wall.css";
import { useEffect } from "preact/hooks";
import type { MatchView } from "../../../shared/event/views.ts";
import { counted } from "../../../shared/words.ts";
import { Board } from "../player/board.tsx";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import type { MatchSource } from "../player/match-source.ts";
import { useStaging } from "../player/staging.ts";
import { formatNumber } from "../ui/format.ts";
import { SeatName } from "../ui/seat-shape.tsx";
import { BoardHead } from "./board-head.tsx";
import { ScoreLine } from "./score-line.tsx";
import type { ScreenClient, ScreenData } from "./screen-client.ts";

export const SPECTATOR = { mySeat: null, focusSeat: null, fogSeat: null };

/** Up to nine live boards. */
export function WallBoard({ data: { event, running }, client }: { data: ScreenData; client: ScreenClient }) {
  const { tiles } = client.scheduler.wall;
  const titles = new Set(tiles.map(({ match }) => match.place?.tournament));
  const columns = Math.ceil(Math.sqrt(tiles.length));
  return (
    <section class="screen-board">
      <BoardHead title={(titles.size === 1 && [...titles][0]) || event.title}>
        {running.length > 0 && `${counted(running.length, "match", "matches")} in play`}
      </BoardHead>
      <div class="wall" style={{ "--columns": columns, "--rows": Math.ceil(tiles.length / columns) }}>
        {tiles.map(({ match }) => (
          <Tile key={match.id} match={match} client={client} />
        ))}
      </div>
    </section>
  );
}

function Tile({ match, client }: { match: MatchView; client: ScreenClient }) {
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
          automatic
          advance={(elapsedMs) => presentation.advance(elapsedMs)}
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
