import type { FrameBuffer } from "../frame-buffer.ts";
import { Film, lengthMsOf, type Take } from "./film.ts";
import { encodeGif } from "./gif.ts";
import { recordVideo } from "./video.ts";

export const KINDS = {
  gif: { noun: "GIF", pixelsWide: 800, glides: false, mostSeconds: 30, make: encodeGif },
  video: { noun: "video", pixelsWide: 1280, glides: true, mostSeconds: 180, make: recordVideo },
};

export type Kind = keyof typeof KINDS;

/** Why this clip cannot be made. */
export function objectionTo(buffer: FrameBuffer, take: Take, kind: Kind): string | undefined {
  const { from, to } = take;
  const { noun, mostSeconds } = KINDS[kind];
  if (!Number.isInteger(from) || !Number.isInteger(to) || from < 0) return "Give two rounds, as whole numbers from 0.";
  if (to <= from) return "The clip must end after it starts.";
  if (to > buffer.head) return `There are only ${Math.max(0, buffer.head)} rounds${buffer.over ? "" : " so far"}.`;
  if (to >= buffer.loaded) return "Those rounds are still loading.";
  if (lengthMsOf(buffer, take) <= 1000 * mostSeconds) return undefined;
  return `A ${noun} can last ${mostSeconds} seconds. Take fewer rounds, or a higher speed.`;
}

export async function makeClip(
  buffer: FrameBuffer,
  take: Take,
  kind: Kind,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<File> {
  const blob = await KINDS[kind].make(() => new Film(buffer, take, KINDS[kind]), signal, onProgress);
  const [, ending] = blob.type.split(/[/;]/);
  return new File([blob], `${buffer.header.game}-rounds-${take.from}-${take.to}.${ending}`, { type: blob.type });
}
