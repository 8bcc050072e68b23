import { useMemo } from "preact/hooks";
import type { PieceId } from "../../../../shared/games/game.ts";
import { SeatShape } from "../../ui/seat-shape.tsx";
import type { Playback } from "../playback.ts";
import { findPiece } from "./selection.ts";
import type { Looking } from "./use-looking.ts";

type Props = { id: PieceId; name?: string; round: number; playback: Playback; looking: Looking };

/** A piece that is spoken of in a round. A press selects it. */
export function PieceLink({ id, name, round, playback: { buffer }, looking }: Props) {
  const [before, after] = [buffer.at(round), buffer.at(round + 1)];
  const piece = useMemo(
    () => findPiece(buffer.renderer, before, id) ?? findPiece(buffer.renderer, after, id),
    [before, after, id],
  );
  if (!piece) return <span>{name ?? id}</span>;
  return (
    <button type="button" class="inline" onClick={() => looking.select(id, round)}>
      {piece.seat !== null && <SeatShape seat={piece.seat} />}
      {name ?? piece.name}
    </button>
  );
}
