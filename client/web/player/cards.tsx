import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "../../../shared/protocol/frame.ts";
import { FittedName } from "../ui/fitted-name.tsx";
import { formatNumber } from "../ui/format.ts";
import { Icon } from "../ui/icon.tsx";
import { Crown, SeatShape } from "../ui/seat-shape.tsx";
import { lookOf } from "../ui/seats.ts";
import type { Viewpoint } from "./board/paint.ts";
import { type FaultKind, faultKindOf } from "./look/faults.ts";
import type { Playback } from "./playback.ts";
import { leaderOf, orderOf } from "./standings.ts";
import { scoreLabelOf } from "./story/figures.ts";

/** Cards change places at most this often, and a miss keeps its badge for this long. */
const SETTLE_MS = 1000;

type Props = {
  playback: Playback;
  frame: Frame;
  viewpoint: Viewpoint;
  bots: string[] | undefined;
  onFocus(seat: number | null): void;
};

export function Cards({ playback, frame, viewpoint, bots, onFocus }: Props) {
  const { header, renderer, progress } = playback.buffer;
  const ranked = playback.atEnd ? progress.result?.players : undefined;
  const latest = useRef<number[]>(undefined);
  latest.current = orderOf(frame, ranked, latest.current);
  const order = useSettled(latest.current, playback.playing);
  const leader = ranked ? progress.result?.winner : leaderOf(frame);
  const best = Math.max(...frame.standings.map(({ score }) => score));
  const seats = header.players.length;
  const scoreLabel = scoreLabelOf(playback.buffer, frame.scene);
  return (
    <ol
      class="cards"
      data-size={seats <= 4 ? "full" : seats <= 8 ? "half" : "slim"}
      style={{ "--seats": seats, "--half": Math.ceil(seats / 2) }}
    >
      {frame.standings.map(({ score, out }, seat) => {
        const miss = out === null && recentMiss(playback, seat);
        const isToMove = frame.toMove?.includes(seat) && !playback.atEnd;
        const figures = renderer.figures?.(frame.scene, seat) ?? [];
        return (
          <li key={seat} style={{ "--place": order.indexOf(seat), "--seat": lookOf(seat).color }}>
            <button
              type="button"
              class="card"
              data-out={out !== null}
              data-to-move={isToMove}
              data-dimmed={viewpoint.focusSeat !== null && viewpoint.focusSeat !== seat}
              aria-pressed={viewpoint.focusSeat === seat}
              onClick={() => onFocus(viewpoint.focusSeat === seat ? null : seat)}
            >
              <SeatShape seat={seat} />
              <span class="card-name">
                <FittedName name={header.players[seat]!} />
                {bots && <span class="card-bot">{bots[seat]}</span>}
                {seat === leader && <Crown />}
                {seat === viewpoint.mySeat && <span class="tag">you</span>}
                {out !== null && <span class="tag cause">{out}</span>}
                {miss && (
                  <span class="tag miss">
                    {miss !== "invalid" && <Icon name="clock" />}
                    {miss}
                  </span>
                )}
              </span>
              <span class="card-figures">
                {figures.map(({ label, value }) => (
                  <span key={label}>
                    <b>{typeof value === "number" ? formatNumber(value) : value}</b> {label}
                  </span>
                ))}
                {frame.toMove && <b>{isToMove && "to move"}</b>}
              </span>
              <span class="score">{formatNumber(score)}</span>
              <span class="score-label">{scoreLabel}</span>
              <span class="bar" style={{ "--share": best > 0 ? Math.max(0, score / best) : 0 }} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** The receipts of a round come in the frame after it. */
function recentMiss({ buffer, round, playing }: Playback, seat: number): FaultKind | undefined {
  const since = playing ? round - SETTLE_MS / buffer.header.paceMs : round;
  for (let at = round; at >= since; at--) {
    const receipt = buffer.at(at + 1)?.receipts[seat];
    if (receipt && receipt.status !== "ok" && receipt.status !== "out") return faultKindOf(receipt);
  }
  return undefined;
}

function useSettled(order: number[], moving: boolean): number[] {
  const [shown, setShown] = useState(order);
  const changedAt = useRef(-Infinity);
  useEffect(() => {
    if (String(order) === String(shown)) return;
    const timer = setTimeout(
      () => {
        changedAt.current = performance.now();
        setShown(order);
      },
      Math.max(0, changedAt.current + SETTLE_MS - performance.now()),
    );
    return () => clearTimeout(timer);
  }, [String(order), shown]);
  return moving ? shown : order;
}
