import type { Playback } from "../playback.ts";
import { PieceLink } from "./piece-link.tsx";
import type { Looking } from "./use-looking.ts";

const MOST_SHOWN = 12;

type Props = { playback: Playback; looking: Looking; round: number; seat: number };

/** A fault names a piece by its id, which is not to be found on the board of a large army. */
export function FaultyPieces({ seat, ...place }: Props) {
  const deeds = place.looking.turns?.at(place.round)?.deeds ?? [];
  const failed = deeds.filter((deed) => deed.seat === seat && ["skipped", "invalid"].includes(deed.outcome));
  const ids = [...new Set(failed.map(({ piece }) => piece))];
  if (ids.length === 0 || !place.playback.buffer.renderer.selectable) return null;
  return (
    <p class="faulty-pieces">
      <span class="quiet">Go to</span>
      {ids.slice(0, MOST_SHOWN).map((id) => (
        <PieceLink key={id} id={id} {...place} />
      ))}
      {ids.length > MOST_SHOWN && <span class="quiet">and {ids.length - MOST_SHOWN} more</span>}
    </p>
  );
}
