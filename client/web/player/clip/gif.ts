import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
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
  const palette = quantize(samplesOf(newFilm()), UNCHANGED, { useSqrt: false });
  const indexesOf = indexerOf(palette);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const film = newFilm();
  const gif = GIFEncoder();
  let last: Uint8Array | undefined;
  for (let atMs = 0; atMs < film.lengthMs; atMs += FRAME_MS) {
    const pixels = indexesOf(pixelsAt(film, atMs));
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

/** gifenc's own forgets its choices between frames, so that a flat colour flickers and is stored again each time. */
function indexerOf(palette: number[][]): (rgba: Uint8ClampedArray) => Uint8Array {
  const known = new Int16Array(2 ** 18).fill(-1);
  return (rgba) => {
    const indexes = new Uint8Array(rgba.length / 4);
    for (let at = 0; at < indexes.length; at++) {
      const [red, green, blue] = [rgba[4 * at]!, rgba[4 * at + 1]!, rgba[4 * at + 2]!];
      const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
      if (known[key]! < 0) known[key] = nearestColorIndex(palette, [red, green, blue]);
      indexes[at] = known[key]!;
    }
    return indexes;
  };
}

function samplesOf(film: Film): Uint8ClampedArray {
  const bytes = 4 * film.canvas.width * film.canvas.height;
  const samples = new Uint8ClampedArray(SAMPLES * bytes);
  for (let nth = 0; nth < SAMPLES; nth++) samples.set(pixelsAt(film, (nth * film.lengthMs) / SAMPLES), nth * bytes);
  return samples;
}
