import type { ComponentChildren } from "preact";
import type { Playback } from "./playback.ts";
import type { Phase } from "./presentation.ts";
import { ResultCard } from "./story/ending.tsx";
import { Versus } from "./versus.tsx";

type Props = {
  playback: Playback;
  phase: Phase;
  /** Whether the result card stays once its time is up. */
  holdsResult?: boolean;
  ruling?: string | undefined;
  intro?: ComponentChildren;
};

/** What lies over the board: the versus card, the result card, and word of anything that holds play up. */
export function Overlays({ playback, phase, holdsResult, ruling, intro }: Props) {
  const { buffer, atEnd } = playback;
  const ended = atEnd && (phase === "winner" || phase === "done");
  // In a game with turns, the last position is the reason for the result, and is seen first.
  const waits = phase === "winner" && buffer.newest?.toMove !== undefined;
  const holdUp = holdUpOf(playback);
  return (
    <>
      {!ended && (phase === "versus" || buffer.head < 0) && <Versus buffer={buffer} intro={intro} />}
      {ended && (phase === "winner" || holdsResult) && <ResultCard buffer={buffer} ruling={ruling} waits={waits} />}
      {holdUp && (
        <p class="hold-up" role="status">
          {holdUp}
        </p>
      )}
    </>
  );
}

function holdUpOf({ buffer, round }: Playback): string | null {
  if (buffer.failure) return buffer.failure;
  if (buffer.reconnecting) return "The connection was lost. Reconnecting…";
  if (buffer.head >= 0 && !buffer.at(round)) return "Loading this round…";
  if (buffer.over || round < buffer.head) return null;
  return buffer.progress.pause ?? (buffer.head < 0 ? "Waiting for the match to start." : null);
}
