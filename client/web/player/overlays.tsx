import { formatNumber } from "../ui/format.ts";
import { SeatName } from "../ui/seat-shape.tsx";
import type { Act } from "./drama.ts";
import type { Playback } from "./playback.ts";
import type { Reel } from "./reel.ts";

/** The endings that are the organiser's, and no game's. */
const RULINGS: Record<string, string> = { forfeit: "By forfeit", overturned: "By the organiser's ruling" };

type Props = { playback: Playback; act: Act; unattended: boolean };

/** What lies over the board: the versus card, the winner, and word of anything that holds play up. */
export function Overlays({ playback, act, unattended }: Props) {
  const { reel, atEnd } = playback;
  const ended = atEnd && (act === "winner" || act === "done");
  const holdUp = holdUpOf(playback);
  return (
    <>
      {!ended && (act === "versus" || reel.head < 0) && <Versus reel={reel} />}
      {ended && <Ending reel={reel} small={act === "done" && !unattended} />}
      {holdUp && (
        <p class="hold-up" role="status">
          {holdUp}
        </p>
      )}
    </>
  );
}

function holdUpOf({ reel, round }: Playback): string | null {
  if (reel.failure) return reel.failure;
  if (reel.reconnecting) return "The connection was lost. Reconnecting…";
  if (reel.head >= 0 && !reel.at(round)) return "Loading this round…";
  if (reel.over || round < reel.head) return null;
  return reel.progress.pause ?? (reel.head < 0 ? "Waiting for the match to start." : null);
}

function Versus({ reel: { header } }: { reel: Reel }) {
  const { players, title } = header;
  return (
    <div class="overlay versus" data-many={players.length > 3}>
      <p class="quiet">{title}</p>
      <div class="contenders">
        {players.map((name, seat) => (
          <>
            {seat > 0 && players.length <= 3 && <span class="vs">versus</span>}
            <SeatName seat={seat} name={name} />
          </>
        ))}
      </div>
    </div>
  );
}

function Ending({ reel, small }: { reel: Reel; small: boolean }) {
  const { result } = reel.progress;
  const { seat, words } = verdictOf(result);
  return (
    <div class="overlay ending" data-small={small} role="status">
      <p class="verdict">
        {seat !== undefined && <SeatName seat={seat} name={reel.header.players[seat]!} />} <span>{words}</span>
      </p>
      <p class="reason">
        {result ? (RULINGS[result.reason] ?? reel.renderer.ending(result.reason)) : "This match does not count"}
      </p>
    </div>
  );
}

function verdictOf(result: Reel["progress"]["result"]): { seat?: number; words: string } {
  if (!result) return { words: "Called off" };
  const { players, winner } = result;
  if (players.length === 1) return { seat: 0, words: `scores ${formatNumber(players[0]!.score)}` };
  if (winner !== null) return { seat: winner, words: "wins" };
  return { words: players.some(({ rank }) => rank === 1) ? "A draw" : "The end" };
}
