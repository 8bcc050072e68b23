import { useState } from "preact/hooks";
import type { Remarks } from "../../../../shared/match/notes.ts";
import { counted } from "../../../../shared/words.ts";
import type { Playback } from "../playback.ts";
import { PieceLink } from "./piece-link.tsx";
import type { Looking } from "./use-looking.ts";

const FEW_PIECES = 4;

type Props = { pieces: Record<string, Remarks>; round: number; playback: Playback; looking: Looking };

/** What a bot said of each of its pieces. An army's notes are folded, and then cost nothing while the match plays. */
export function PieceNotes({ pieces, ...place }: Props) {
  const [isOpen, setOpen] = useState(false);
  const texts = Object.entries(pieces).filter(([, { text }]) => text);
  if (texts.length === 0) return null;
  const lines = () =>
    texts.map(([id, { text }]) => (
      <pre key={id} class="debug">
        <PieceLink id={id} {...place} /> {text}
      </pre>
    ));
  if (texts.length <= FEW_PIECES) return <>{lines()}</>;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Notes of {counted(texts.length, "piece")}</summary>
      {isOpen && lines()}
    </details>
  );
}
