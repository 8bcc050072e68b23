import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { breathe } from "../../app/breathe.ts";
import type { Film } from "./film.ts";

/** A GIF counts time in hundredths of a second. */
const FRAME_MS = 50;
/** The last of the palette stands for a pixel that is as it was, which is what keeps the file small. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;
/** How many moments the palette is made from. */
const SAMPLES = 8;

/** `newFilm` is called twice, as the colours are chosen first. */
export async function encodeGif(newFilm: () => Film, signal: AbortSignal, onProgress: (share: number) => void) {
  const palette = quantize(samplesOf(newFilm()), UNCHANGED);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const film = newFilm();
  const gif = GIFEncoder();
  let last: Uint8Array | undefined;
  for (let atMs = 0; atMs < film.lengthMs; atMs += FRAME_MS) {
    const pixels = applyPalette(pixelsAt(film, atMs), palette);
    const changes = pixels.map((pixel, at) => (pixel === last?.[at] ? UNCHANGED : pixel));
    gif.writeFrame(changes, film.canvas.width, film.canvas.height, {
      ...(!last && { palette: table }),
      ...{ delay: FRAME_MS, dispose: LEAVE_IN_PLACE, transparent: true, transparentIndex: UNCHANGED },
    });
    last = pixels;
    onProgress(atMs / film.lengthMs);
    await breathe();
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

const pixelsAt = (film: Film, atMs: number) =>
  film.drawAt(atMs).getImageData(0, 0, film.canvas.width, film.canvas.height).data;

function samplesOf(film: Film): Uint8ClampedArray {
  const bytes = 4 * film.canvas.width * film.canvas.height;
  const samples = new Uint8ClampedArray(SAMPLES * bytes);
  for (let nth = 0; nth < SAMPLES; nth++) samples.set(pixelsAt(film, (nth * film.lengthMs) / SAMPLES), nth * bytes);
  return samples;
}
