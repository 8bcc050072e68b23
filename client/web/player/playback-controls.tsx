import { IconButton } from "../ui/icon.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { type Playback, SPEEDS } from "./playback.ts";

/** How many rounds an arrow key moves with Shift. */
const LEAP = 10;

export function PlaybackControls({ playback }: { playback: Playback }) {
  const { buffer, playing, atEnd, following, speed } = playback;
  // A match that is shown from its start while it is played has a speed of its own.
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const shiftSpeed = (by: number) => playback.setSpeed(speeds[speeds.indexOf(playback.speed) + by] ?? playback.speed);
  useKeys(true, {
    " ": () => playback.toggle(),
    ArrowLeft: ({ shiftKey }) => playback.step(shiftKey ? -LEAP : -1),
    ArrowRight: ({ shiftKey }) => playback.step(shiftKey ? LEAP : 1),
    ArrowUp: () => shiftSpeed(1),
    ArrowDown: () => shiftSpeed(-1),
    Home: () => playback.seek(0),
    End: () => playback.goLive(),
  });

  const main = atEnd ? "again" : playing ? "pause" : "play";
  const labels = { again: "Play again", pause: "Pause", play: "Play" };
  return (
    <div class="controls fades">
      <IconButton icon="back" label="One round back" shortcut="←" onClick={() => playback.step(-1)} />
      <IconButton icon={main} label={labels[main]} shortcut="space" onClick={() => playback.toggle()} />
      <IconButton icon="forward" label="One round on" shortcut="→" onClick={() => playback.step(1)} />
      <select
        aria-label="Speed"
        title="Speed (↑ ↓)"
        value={speed}
        onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
      >
        {speeds.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
      {!buffer.over && (
        // It keeps its room, or the timeline would move under a finger that has just left live play.
        <button
          type="button"
          class={following ? "back-to-live" : "back-to-live primary"}
          title="Back to live (End)"
          disabled={following}
          onClick={() => playback.goLive()}
        >
          Back to live
        </button>
      )}
    </div>
  );
}
