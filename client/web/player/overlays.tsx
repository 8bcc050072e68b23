import type { ComponentChildren } from "preact";
import { formatNumber } from "../ui/format.ts";
import { forfeitWords } from "../ui/match-words.ts";
import { SeatName } from "../ui/seat-shape.tsx";
import type { FrameBuffer } from "./frame-buffer.ts";
import type { Playback } from "./playback.ts";
import type { Phase } from "./presentation.ts";
import { Versus } from "./versus.tsx";

/** The endings that are the organiser's, and no game's. */
const RULINGS: Record<string, string> = { forfeit: "By forfeit", overturned: "By the organiser's ruling" };

type Props = {
  playback: Playback;
  phase: Phase;
  unattended: boolean;
  ruling?: string | undefined;
  intro?: ComponentChildren;
};

/** What lies over the board: the versus card, the winner, and word of anything that holds play up. */
export function Overlays({ playback, phase, unattended, ruling, intro }: Props) {
  const { buffer, atEnd } = playback;
  const ended = atEnd && (phase === "winner" || phase === "done");
  const holdUp = holdUpOf(playback);
  return (
    <>
      {!ended && (phase === "versus" || buffer.head < 0) && <Versus buffer={buffer} intro={intro} />}
      {ended && <Ending buffer={buffer} small={phase === "done" && !unattended} ruling={ruling} />}
      {holdUp && (
        <p class="hold-up" role="status">
          {holdUp}
        </p>
      )}
    </>
  );
}

function holdUpOf({ buffer, round }: Playback): string | null {
  if (buffer.failure) return buffer.failure;
  if (buffer.reconnecting) return "The connection was lost. Reconnecting…";
  if (buffer.head >= 0 && !buffer.at(round)) return "Loading this round…";
  if (buffer.over || round < buffer.head) return null;
  return buffer.progress.pause ?? (buffer.head < 0 ? "Waiting for the match to start." : null);
}

function Ending({ buffer, small, ruling }: { buffer: FrameBuffer; small: boolean; ruling: string | undefined }) {
  const { result } = buffer.progress;
  const { seat, words } = verdictOf(result);
  const remarks = [result && forfeitWords(result), ruling].filter(Boolean);
  return (
    <div class="overlay ending" data-small={small} role="status">
      <p class="verdict">
        {seat !== undefined && <SeatName seat={seat} name={buffer.header.players[seat]!} />} <span>{words}</span>
      </p>
      <p class="reason">
        {result ? (RULINGS[result.reason] ?? buffer.renderer.ending(result.reason)) : "This match does not count"}
      </p>
      {remarks.map((remark) => (
        <p key={remark} class="reason" dir="auto">
          {remark}
        </p>
      ))}
    </div>
  );
}

function verdictOf(result: FrameBuffer["progress"]["result"]): { seat?: number; words: string } {
  if (!result) return { words: "Called off" };
  const { players, winner } = result;
  if (players.every(({ forfeited }) => forfeited)) return { words: "Not played" };
  if (players.length === 1) return { seat: 0, words: `scores ${formatNumber(players[0]!.score)}` };
  if (winner !== null) return { seat: winner, words: "wins" };
  return { words: players.some(({ rank }) => rank === 1) ? "A draw" : "The end" };
}
