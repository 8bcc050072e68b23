import type { MatchView } from "../../../shared/event/views.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { Frame } from "../../../shared/protocol/frame.ts";
import { api } from "../app/api.ts";
import { token } from "../app/token.ts";
import { useFetched } from "../app/use-api.ts";
import { useTimeout } from "../app/use-timers.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { WINNER_MS } from "../player/presentation.ts";
import { orderOf } from "../player/standings.ts";
import { pointsOf } from "../tournament/series.ts";
import { formatNumber, formatPoints } from "../ui/format.ts";
import { occasionOf } from "../ui/match-words.ts";
import { SeatName } from "../ui/seat-shape.tsx";
import { lookOf } from "../ui/seats.ts";
import { useScore } from "./use-score.ts";
import { useSeries } from "./use-series.ts";

const MOST_SEATS = 4;

/** `limitOf` gives the furthest round to show, if there is one. `onEnd` is called once the winner has been held. */
type Props = { id: string; limitOf(isHeld: boolean): number | undefined; onEnd(): void };

/** One match's names, score and series. */
export function Scoreboard({ id, limitOf, onEnd }: Props) {
  // As the public has it, whatever the token, to know whether it is still held.
  const path = `matches/${encodeURIComponent(id)}`;
  const { data: match, error } = useFetched(path, () => api<MatchView>(path, { token: "" }));
  const isHeld = match?.audience === "screen" && (match.status === "running" || match.status === "queued");
  const limit = limitOf(isHeld || !match);
  const { buffer, frame, isAtEnd, hasFailed } = useScore(id, limit);
  const isReleased = match?.audience === "screen" && !isHeld && limit === undefined;
  const hasEnded = isReleased || isAtEnd === true;
  const isDone = error?.isFinal || hasFailed || (hasEnded && !isHeld);
  useTimeout(onEnd, isDone && WINNER_MS, [isDone]);
  if (!match || !buffer) return null;
  // A release lets the public have the frames from the first on, but the room has seen them all.
  const showsFrames = !isReleased && (!isHeld || token.value !== undefined);
  return <Scores match={match} buffer={buffer} frame={showsFrames ? frame : undefined} hasEnded={hasEnded} />;
}

type ScoresProps = { match: MatchView; buffer: FrameBuffer; frame: Frame | undefined; hasEnded: boolean };

function Scores({ match, buffer, frame, hasEnded }: ScoresProps) {
  const { players } = match;
  const result = hasEnded ? (match.result ?? buffer.progress.result) : null;
  const scores = result?.players ?? frame?.standings;
  const series = useSeries(match)?.map((points, seat) => points + (result ? earned(result, seat) : 0));
  const isPair = players.length === 2;
  const bySeat = [...players.keys()];
  const byRank = result ? bySeat.toSorted((a, b) => result.players[a]!.rank - result.players[b]!.rank) : undefined;
  const seats = isPair ? bySeat : (byRank ?? (frame ? orderOf(frame) : bySeat));
  return (
    <section class="scoreboard" aria-label="Score" data-pair={isPair}>
      <ol>
        {seats.slice(0, MOST_SEATS).map((seat) => (
          <li key={seat} style={{ "--seat": lookOf(seat).color }} data-won={result?.winner === seat}>
            <SeatName seat={seat} name={players[seat]!} />
            {result?.winner === seat && <span class="winner">winner</span>}
            {scores && <b>{formatNumber(scores[seat]!.score)}</b>}
          </li>
        ))}
      </ol>
      <p>
        {series && <b>Series {series.map(formatPoints).join("–")}</b>}
        {seats.length > MOST_SEATS && <span>and {seats.length - MOST_SEATS} more</span>}
        <span>{match.place ? occasionOf(match) : buffer.header.title}</span>
        <b>{hasEnded ? endingOf(result) : stateOf(match, buffer, frame)}</b>
      </p>
    </section>
  );
}

function earned({ players }: MatchResult, seat: number): number {
  const ranks = players.map(({ rank }) => rank);
  return players[seat]!.forfeited ? 0 : pointsOf(seat, ranks);
}

function endingOf(result: MatchResult | null): string {
  if (!result) return "Called off";
  return result.winner === null && result.players.length > 1 ? "A draw" : "Final score";
}

function stateOf({ status, audience }: MatchView, { header }: FrameBuffer, frame: Frame | undefined): string {
  if (frame) return `Round ${frame.round} / ${header.roundLimit}`;
  if (status === "queued") return "Up next";
  return audience === "screen" ? "On the projector" : "Starting";
}
