import { useRef, useState } from "preact/hooks";
import { useTimeout } from "../app/use-timers.ts";
import type { MatchSource } from "../player/match-source.ts";
import type { Playback } from "../player/playback.ts";
import type { LocalCommand } from "../sources/local.ts";
import { placeOf, playbackOn } from "./place.ts";

/** The longest that the old match stays on show while the new one is played up to the viewer's place. */
const PATIENCE_MS = 1500;

type Shown = { source: MatchSource; playback: Playback };

/** The match on show. `goTo` pauses the newest at a round. */
export function useShown({ match, report }: LocalCommand): { shown: Shown | undefined; goTo(round: number): void } {
  const shown = useRef<Shown>(undefined);
  const [overdue, setOverdue] = useState<MatchSource>();
  useTimeout(() => setOverdue(match), PATIENCE_MS, [match]);

  const differsAt = report?.difference?.round;
  function showNewest() {
    if (!match || match === shown.current?.source) return;
    shown.current = { source: match, playback: playbackOn(match.buffer, shown.current?.playback, differsAt) };
  }
  const place = shown.current ? placeOf(shown.current.playback, differsAt) : 0;
  if (match && (match === overdue || match.buffer.over || match.buffer.head >= place)) showNewest();

  function goTo(round: number) {
    showNewest();
    setOverdue(match);
    const playback = shown.current?.playback;
    const speed = playback?.speed ?? 1;
    playback?.open(round);
    playback?.setSpeed(speed);
  }
  return { shown: shown.current, goTo };
}
