import type { Frame } from "../../../shared/protocol/frame.ts";
import { formatNumber } from "../ui/format.ts";
import { Crown, SeatName } from "../ui/seat-shape.tsx";
import { leaderOf, orderOf } from "./standings.ts";

const MOST_SEATS = 4;

/** The leaders in one line, where there is no room for cards beside the board. */
export const ScoreStrip = ({ frame, players }: { frame: Frame; players: string[] }) => (
  <div class="strip">
    {orderOf(frame)
      .slice(0, MOST_SEATS)
      .map((seat) => (
        <span key={seat} data-to-move={frame.toMove?.includes(seat)}>
          <SeatName seat={seat} name={players[seat]!} />
          {seat === leaderOf(frame) && <Crown />}
          <b>{formatNumber(frame.standings[seat]!.score)}</b>
        </span>
      ))}
  </div>
);
