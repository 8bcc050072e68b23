import type { Frame } from "../../../shared/protocol/frame.ts";
import { leaderOf, orderOf } from "../player/standings.ts";
import { formatNumber } from "../ui/format.ts";
import { SeatName } from "../ui/seat-shape.tsx";

const MOST_SEATS = 4;

/** Names and scores above a board. Up to four keep their places, and of more it has the leaders. */
export function ScoreLine({ frame, players }: { frame: Frame | undefined; players: string[] }) {
  const standings = frame?.standings;
  const seats = frame && players.length > MOST_SEATS ? orderOf(frame) : [...players.keys()];
  const leader = frame && leaderOf(frame);
  return (
    <ol class="score-line">
      {seats.slice(0, MOST_SEATS).map((seat) => (
        <li
          key={seat}
          data-leads={seat === leader}
          data-to-move={frame?.toMove?.includes(seat)}
          data-out={standings && standings[seat]!.out !== null}
        >
          <SeatName seat={seat} name={players[seat]!} />
          <b>{standings && formatNumber(standings[seat]!.score)}</b>
        </li>
      ))}
    </ol>
  );
}
