import { useMemo } from "preact/hooks";
import { formatNumber } from "../../ui/format.ts";
import { forfeitWords } from "../../ui/match-words.ts";
import { SeatName } from "../../ui/seat-shape.tsx";
import { lookOf } from "../../ui/seats.ts";
import type { FrameBuffer } from "../frame-buffer.ts";
import { figuresOf } from "./figures.ts";

/** The endings that are the organiser's, and no game's. */
const RULINGS: Record<string, string> = { forfeit: "By forfeit", overturned: "By the organiser's ruling" };
const MOST_SEATS = 3;

type Props = { buffer: FrameBuffer; ruling?: string | undefined };

/** The result card, which lies over the board: who won, why, and the figures of the first few. */
export function ResultCard({ buffer, ruling, waits }: Props & { waits: boolean }) {
  const { result } = buffer.progress;
  const figures = useMemo(() => (result ? figuresOf(buffer) : []), [buffer, result, buffer.loaded > buffer.head]);
  const ranks = result?.players.map(({ rank }) => rank) ?? [];
  const seats = [...ranks.keys()].sort((a, b) => ranks[a]! - ranks[b]!).slice(0, MOST_SEATS);
  const { seat } = verdictOf(result);
  return (
    <div
      class="overlay ending"
      data-waits={waits}
      role="status"
      style={{ "--seat": seat === undefined ? "transparent" : lookOf(seat).color }}
    >
      <Verdict buffer={buffer} ruling={ruling} />
      {figures.length > 0 && (
        <table class="figures">
          <thead>
            <tr>
              <td />
              {seats.map((seat) => (
                <th key={seat}>
                  <SeatName seat={seat} name={buffer.header.players[seat]!} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {figures.map(({ label, bySeat }, row) => (
              <tr key={row}>
                <th>{label}</th>
                {seats.map((seat) => (
                  <td key={seat}>{formatNumber(bySeat[seat] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

export function Verdict({ buffer, ruling }: Props) {
  const { result } = buffer.progress;
  const { seat, words } = verdictOf(result);
  const remarks = [result && forfeitWords(result), ruling].filter(Boolean);
  return (
    <>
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
    </>
  );
}

export function verdictOf(result: FrameBuffer["progress"]["result"]): { seat?: number; words: string } {
  if (!result) return { words: "Called off" };
  const { players, winner } = result;
  if (players.every(({ forfeited }) => forfeited)) return { words: "Not played" };
  if (players.length === 1) return { seat: 0, words: `scores ${formatNumber(players[0]!.score)}` };
  if (winner !== null) return { seat: winner, words: "wins" };
  return { words: players.some(({ rank }) => rank === 1) ? "A draw" : "The end" };
}
