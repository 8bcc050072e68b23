import type { Debug, Remarks } from "./notes.ts";

/** The sandbox's guest runs this too, so the file imports no code. */
export const joinRemarks = (all: readonly Remarks[]) => ({
  text: all.flatMap(({ text }) => text ?? []).join("\n"),
  dots: all.flatMap(({ dots }) => dots ?? []),
  lines: all.flatMap(({ lines }) => lines ?? []),
});

/** For a reader that knows nothing of pieces: what was said of each is also added to what was said of the round. */
export function withPiecesJoined(debug: Debug): Debug {
  const { pieces } = debug;
  return pieces ? { ...joinRemarks([debug, ...Object.values(pieces)]), pieces } : debug;
}
