import "../styles/pick-boards.css";
import type { Split } from "../../../shared/event/picks.ts";
import { counted } from "../../../shared/words.ts";
import { useApi } from "../app/use-api.ts";
import { SeatName, SeatShape } from "../ui/seat-shape.tsx";
import { lookOf } from "../ui/seats.ts";
import { percentagesOf } from "./percentages.ts";

const MOST_NAMED = 4;

/** `players` are by seat. */
type Props = { match: string; players: readonly string[] };

/** How the room has picked, for the projector. It takes the width that it is given, and is about 4 em high. */
export function PickSplit({ match, players }: Props) {
  const { data: split } = useApi<Split | null>(`matches/${match}/split`, { everyMs: 1000 });
  if (!split) return null;
  const { counts } = split;
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0 && !split.isOpen) return null;
  const shares = percentagesOf(counts);
  const seats = [...players.keys()];
  const isPair = seats.length === 2;
  const favourites = seats.filter((seat) => counts[seat]! > 0).sort((a, b) => counts[b]! - counts[a]!);
  return (
    <section class="pick-split" aria-label="The room's picks" data-pair={isPair}>
      <p>
        {split.isOpen ? <b>Pick the winner on your phone</b> : <b>How the room picked</b>}
        {total > 0 && <span class="quiet"> · {counted(total, "pick")}</span>}
      </p>
      <div class="split-bar">
        {seats.map((seat) => (
          <i
            key={seat}
            hidden={counts[seat] === 0}
            style={{ flexGrow: counts[seat], background: lookOf(seat).color }}
          />
        ))}
      </div>
      <ul>
        {(isPair ? seats : favourites.slice(0, MOST_NAMED)).map((seat) => (
          <li key={seat}>
            {isPair ? <SeatShape seat={seat} /> : <SeatName seat={seat} name={players[seat]!} />}
            <b>{total > 0 ? `${shares[seat]}%` : "–"}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
