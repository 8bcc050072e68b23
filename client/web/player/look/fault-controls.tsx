import { useMemo } from "preact/hooks";
import type { FailedTurn } from "../../../../shared/match/notes.ts";
import { formatNumber } from "../../ui/format.ts";
import { IconButton } from "../../ui/icon.tsx";
import { SeatShape } from "../../ui/seat-shape.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import type { Playback } from "../playback.ts";
import type { Looking } from "./use-looking.ts";

type Props = { playback: Playback; looking: Looking };

/** Jumps from fault to fault. `onJump` can show what the fault was. */
export function FaultButtons({ playback, looking, onJump }: Props & { onJump(turn: FailedTurn): void }) {
  const { faults, faultFilter } = looking;
  function jump(way: 1 | -1, leavesRun: boolean) {
    const round = faults.next(playback.round, way, faultFilter, leavesRun);
    if (round === undefined) return;
    playback.open(round);
    onJump({ round, seat: faults.seatAt(round, faultFilter) });
  }
  useKeys(true, { n: ({ shiftKey }) => jump(1, shiftKey), p: ({ shiftKey }) => jump(-1, shiftKey) });
  if (faults.total === 0) return null;
  const button = (way: 1 | -1) => ({
    disabled: faults.next(playback.round, way, faultFilter) === undefined,
    onClick: ({ shiftKey }: MouseEvent) => jump(way, shiftKey),
  });
  return (
    <div class="controls fades">
      <IconButton icon="previousFault" label="Previous fault" shortcut="P" {...button(-1)} />
      <IconButton icon="nextFault" label="Next fault" shortcut="N" {...button(1)} />
    </div>
  );
}

/** Along the foot of the timeline, which spans `span` rounds. Only the rounds before `until` are marked. */
export function FaultMarks({
  looking,
  span,
  stride,
  until,
}: {
  looking: Looking;
  span: number;
  stride: number;
  until: number;
}) {
  const { faults, faultFilter } = looking;
  return useMemo(
    () => (
      <div class="fault-marks">
        {faults.marks(until, stride, faultFilter).map(({ from, to, kind }) => (
          <span
            key={from}
            data-kind={kind}
            title={`${kind}: ${from === to ? `round ${from}` : `rounds ${from} to ${to}`}`}
            style={{ left: `${(100 * from) / span}%`, width: `${(100 * (to - from)) / span}%` }}
          />
        ))}
      </div>
    ),
    [faults, faults.total, faultFilter.seat, faultFilter.kind, span, stride, faults.total && until],
  );
}

/** How many faults of each kind each seat has. A press leaves only those for the marks and the jumps. */
export function FaultTally({ playback, looking: { faults, faultFilter, setFaultFilter } }: Props) {
  if (faults.total === 0) return null;
  return (
    <fieldset class="fault-tally" aria-label="Turns with faults">
      <h2>Turns with faults</h2>
      {faults.tally().map(({ seat, kind, count }) => {
        const isChosen = faultFilter.seat === seat && faultFilter.kind === kind;
        return (
          <button
            key={`${seat} ${kind}`}
            type="button"
            data-kind={kind}
            aria-pressed={isChosen}
            title={`Mark and jump to only these faults of ${playback.buffer.header.players[seat]}`}
            onClick={() => setFaultFilter(isChosen ? {} : { seat, kind })}
          >
            <SeatShape seat={seat} /> {formatNumber(count)} {kind}
          </button>
        );
      })}
    </fieldset>
  );
}
