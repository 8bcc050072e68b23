import { useState } from "preact/hooks";
import { IconButton } from "../ui/icon.tsx";
import { useKeys } from "../ui/use-keys.ts";
import type { AutoCamera } from "./board/auto-camera.ts";
import { CameraControls } from "./board/camera-controls.tsx";
import type { Viewpoint } from "./board/paint.ts";
import { ClipDialog } from "./clip/clip-dialog.tsx";
import type { Playback } from "./playback.ts";
import { SoundSwitch } from "./sound/sound-switch.tsx";

type Props = {
  playback: Playback;
  auto: AutoCamera;
  viewpoint: Viewpoint;
  onFog(seat: number | null): void;
  details: boolean;
  onDetails(open: boolean): void;
};

/** The controls for how a match is seen and heard. None of them lies on the board. */
export function Tools({ playback, auto, viewpoint, onFog, details, onDetails }: Props) {
  const { players, hiddenInformation } = playback.buffer.header;
  const [isClipping, setClipping] = useState(false);
  const nextFog = (viewpoint.fogSeat ?? -1) + 1;
  function clip() {
    playback.pause();
    setClipping(true);
  }
  useKeys(true, {
    f: () => hiddenInformation && onFog(nextFog < players.length ? nextFog : null),
    d: () => onDetails(!details),
    c: clip,
  });
  return (
    <>
      <div class="controls tools fades">
        <CameraControls auto={auto} />
        <SoundSwitch />
        <IconButton icon="clip" label="Save a clip" shortcut="C" onClick={clip} />
        {hiddenInformation && (
          <select
            aria-label="Fog of war"
            title="Fog of war (F)"
            value={viewpoint.fogSeat ?? ""}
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
        <button
          type="button"
          aria-pressed={details}
          title="Actions, views, faults and notes (D)"
          onClick={() => onDetails(!details)}
        >
          Details
        </button>
      </div>
      {isClipping && <ClipDialog {...{ playback, auto, viewpoint }} onClose={() => setClipping(false)} />}
    </>
  );
}
