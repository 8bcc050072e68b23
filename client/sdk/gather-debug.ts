import type { Debug as Gathered, Remarks } from "../../shared/match/notes.ts";
import { joinRemarks } from "../../shared/match/remarks.ts";
import type { Debug } from "./bot.ts";

/** A turn's calls of `debug`, as the `debug` of its answer. */
export function gatherDebug(notes: readonly Debug[]): Gathered {
  const general: Debug[] = [];
  const byPiece = new Map<string, Debug[]>();
  for (const note of notes) {
    const id = String(note.piece);
    if (note.piece == null) general.push(note);
    else if (byPiece.has(id)) byPiece.get(id)!.push(note);
    else byPiece.set(id, [note]);
  }
  if (byPiece.size === 0) return joinRemarks(general);
  const pieces = Object.fromEntries(Array.from(byPiece, ([id, own]) => [id, trim(joinRemarks(own))]));
  return { ...trim(joinRemarks(general)), pieces };
}

/** An army's empty lists would take half of the room that its notes have. */
const trim = ({ text, dots, lines }: ReturnType<typeof joinRemarks>): Remarks => ({
  ...(text && { text }),
  ...(dots.length > 0 && { dots }),
  ...(lines.length > 0 && { lines }),
});
