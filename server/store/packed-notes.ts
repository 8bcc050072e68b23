import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Note } from "../../shared/match/notes.ts";

/** A note as it is stored. An army's notes are long and much alike, so they are deflated. */
export function packNote(note: Note): string {
  const { pieces, ...debug } = note.debug ?? {};
  if (!pieces) return JSON.stringify(note);
  return JSON.stringify({ ...note, debug, packedPieces: deflateRawSync(JSON.stringify(pieces)).toString("base64") });
}

export function unpackNote(text: string, withPieces = true): Note {
  const { packedPieces, ...note } = JSON.parse(text);
  if (!packedPieces || !withPieces) return note;
  const pieces = JSON.parse(inflateRawSync(Buffer.from(packedPieces, "base64")).toString());
  return { ...note, debug: { ...note.debug, pieces } };
}
