import { IconButton } from "../ui/icon.tsx";
import { useKeys } from "./keys.ts";
import { type Playback, SPEEDS } from "./playback.ts";

/** How many rounds an arrow key moves with Shift. */
const LEAP = 10;

type Props = {
  playback: Playback;
  fogSeat: number | null;
  onFog(seat: number | null): void;
  details: boolean;
  onDetails(open: boolean): void;
};

export function PlaybackControls({ playback, fogSeat, onFog, details, onDetails }: Props) {
  const { buffer, playing, atEnd, following, speed } = playback;
  const { players, hiddenInformation } = buffer.header;
  const shiftSpeed = (by: number) => playback.setSpeed(SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed);
  const nextFog = (fogSeat ?? -1) + 1;
  useKeys(true, {
    " ": () => playback.toggle(),
    ArrowLeft: ({ shiftKey }) => playback.step(shiftKey ? -LEAP : -1),
    ArrowRight: ({ shiftKey }) => playback.step(shiftKey ? LEAP : 1),
    ArrowUp: () => shiftSpeed(1),
    ArrowDown: () => shiftSpeed(-1),
    Home: () => playback.seek(0),
    End: () => playback.goLive(),
    f: () => hiddenInformation && onFog(nextFog < players.length ? nextFog : null),
    d: () => onDetails(!details),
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
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
      {!buffer.over && !following && (
        <button type="button" class="primary" title="Back to live (End)" onClick={() => playback.goLive()}>
          Back to live
        </button>
      )}
      <span class="spacer" />
      {hiddenInformation && (
        <select
          aria-label="Fog of war"
          title="Fog of war (F)"
          value={fogSeat ?? ""}
          onChange={({ currentTarget: { value } }) => onFog(value === "" ? null : Number(value))}
        >
          <option value="">No fog</option>
          {players.map((name, seat) => (
            <option key={seat} value={seat}>
              Seen by {name}
            </option>
          ))}
        </select>
      )}
      <button type="button" aria-pressed={details} title="Receipts and notes (D)" onClick={() => onDetails(!details)}>
        Details
      </button>
    </div>
  );
}
