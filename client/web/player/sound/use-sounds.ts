import { useEffect, useRef } from "preact/hooks";
import { clamp } from "../../renderers/plane.ts";
import { hotspotsAt } from "../board/action.ts";
import type { Camera } from "../board/camera.ts";
import type { Playback } from "../playback.ts";
import type { Phase } from "../presentation.ts";
import { speaker } from "./speaker.ts";
import { VOICES } from "./voices.ts";

/** Rounds that pass at once and last longer than this were skipped, not played. */
const SKIPPED_MS = 1000;
const OUT_OF_SHOT = 0.3;
const WIDEST_PAN = 0.7;

/** Sounds the rounds as they are played, and the winner. With no camera, the player is silent. */
export function useSounds(playback: Playback, phase: Phase, camera: Camera | undefined, fogSeat: number | null): void {
  const { buffer, round, playing } = playback;
  const heard = useRef(round);
  useEffect(() => {
    const from = heard.current;
    heard.current = round;
    if (!camera || !speaker.on || !playing) return;
    if (round - from > 1 && (round - from) * buffer.header.paceMs > SKIPPED_MS) return;
    for (let at = from + 1; at <= round; at++) soundRound(playback, at, camera, fogSeat);
  }, [round]);
  useEffect(() => {
    if (camera && phase === "winner" && buffer.progress.result?.winner != null) speaker.play("fanfare");
  }, [phase]);
}

function soundRound({ buffer }: Playback, round: number, camera: Camera, fogSeat: number | null): void {
  const { width, height } = camera.window;
  for (const { sound, ...spot } of hotspotsAt(buffer, round, fogSeat).toSorted((a, b) => b.weight - a.weight)) {
    if (!sound || !Object.hasOwn(VOICES, sound)) continue;
    const { x, y } = camera.toWindow(spot);
    const isInShot = x >= 0 && y >= 0 && x <= width && y <= height;
    speaker.play(sound, { pan: WIDEST_PAN * clamp((2 * x) / width - 1, -1, 1), volume: isInShot ? 1 : OUT_OF_SHOT });
  }
  if (buffer.commentary.leadChanges.has(round - 1)) speaker.play("lead");
}
