import { LONGEST_FRAME_MS } from "../board/use-surface.ts";
import type { Film } from "./film.ts";

/** H.264 plays in the most places, where the browser can make it. */
const TYPES = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/webm", "video/mp4"];
const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = 5_000_000;

/** A page over plain http has no encoder but the recorder, so this takes as long as the clip lasts. */
export async function recordVideo(newFilm: () => Film, signal: AbortSignal, onProgress: (share: number) => void) {
  const mimeType = TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) throw new Error("This browser cannot record a video. Save a GIF instead.");
  const film = newFilm();
  film.drawAt(0);
  const stream = film.canvas.captureStream(FRAMES_A_SECOND);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
  const recorded = new Promise<Blob>((resolve, reject) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = () => reject(new Error("The browser could not record the video. Save a GIF instead."));
  });
  // A hidden tab draws nothing, and that time must not be in the video.
  const followTab = () => (document.hidden ? recorder.pause() : recorder.resume());
  recorder.start();
  document.addEventListener("visibilitychange", followTab);
  try {
    for (let atMs = 0, drawnAt = performance.now(); atMs < film.lengthMs && recorder.state !== "inactive"; ) {
      await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      const now = performance.now();
      atMs += Math.min(now - drawnAt, LONGEST_FRAME_MS);
      drawnAt = now;
      film.drawAt(atMs);
      onProgress(atMs / film.lengthMs);
    }
  } finally {
    document.removeEventListener("visibilitychange", followTab);
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  return recorded;
}
