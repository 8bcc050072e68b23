import type { ContestView } from "../../../shared/event/views.ts";
import { Dialog } from "../ui/dialog.tsx";
import { formatNumber } from "../ui/format.ts";
import { SeatName } from "../ui/seat-shape.tsx";

type Props = { title: string; contest: ContestView; onClose(): void };

/** The matches of one series or group. */
export function ContestDialog({ title, contest, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      {contest.fixtures.map(({ match, players, mapName, playOff, result, overturned, queued }, at) => {
        const Tile = match ? "a" : "div";
        return (
          <Tile key={at} class="tile" {...(match && { href: `#/matches/${match}` })}>
            <span class="tile-head">
              <b>{playOff ? "Play-off" : `Match ${at + 1}`}</b>
              <bdi class="quiet">{mapName}</bdi>
              {overturned && <span class="tag">overturned</span>}
              {match && !result && !queued ? (
                <span class="mode" data-mode="live">
                  live
                </span>
              ) : (
                <span class="quiet">{match && !queued ? "Watch" : "Not begun"}</span>
              )}
            </span>
            {players.map((name, seat) => (
              <span key={name} class="tile-seat" data-lost={(result?.ranks[seat] ?? 1) > 1}>
                <SeatName seat={seat} name={name} />
                {result && <b>{result.forfeits?.includes(seat) ? "forfeited" : formatNumber(result.scores[seat]!)}</b>}
              </span>
            ))}
          </Tile>
        );
      })}
      {contest.tieBreak && <p>{contest.tieBreak}</p>}
      <button type="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
