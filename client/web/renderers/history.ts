// What outlasts a round is drawn from the rounds before it, so that a frame never depends on the one drawn last.
import { clamp } from "./plane.ts";
import type { Change, Motion } from "./renderer.ts";

/** `ageMs` is the time since the round began. */
export type Past<Scene, Event> = Change<Scene, Event> & { ageMs: number };

/** A round's length for effects. They slow down with a slow match, so that the end of a round still shows them. */
export const roundMsOf = ({ paceMs }: { paceMs: number }) => clamp(paceMs, 20, 150);

/** The time for whatever moves by itself. */
export const clockOf = ({ still, timeMs }: { still: boolean; timeMs: number }) => (still ? 0 : timeMs);

/** This round and those before it, newest first: `count` of them, or as many as there are. */
export function lastRounds<Scene, Event>(motion: Motion<Scene, Event>, count: number): Past<Scene, Event>[] {
  const { previous, next, events, progress } = motion;
  const roundMs = roundMsOf(motion);
  const rounds = [{ previous, next, events, ageMs: progress * roundMs }];
  for (let back = 1; back < count; back++) {
    const [after, before] = [motion.earlier(back), motion.earlier(back + 1)];
    if (!after || !before) break;
    rounds.push({
      previous: before.scene,
      next: after.scene,
      events: after.events,
      ageMs: (back + progress) * roundMs,
    });
  }
  return rounds;
}
