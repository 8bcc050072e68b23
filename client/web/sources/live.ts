import { messageOf } from "../../../shared/errors.ts";
import { CLIP_FRAMES, type Clip, isOver, type Progress } from "../../../shared/protocol/frame.ts";
import { framesOfClip } from "../../../shared/protocol/frame-delta.ts";
import { api } from "../app/api.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { persistently } from "./retry.ts";
import { watchRoom } from "./room.ts";

/**
 * Keeps a frame buffer filled: new frames from the match's spectator room, and earlier or missed ones in clips.
 * Resolves once the frame buffer knows where the match stands.
 */
export function follow(buffer: FrameBuffer, path: string, signal: AbortSignal): Promise<void> {
  const fail = (error: unknown) => buffer.update({ failure: messageOf(error), reconnecting: false });
  let fetching = false;
  async function fetchMissing() {
    if (fetching) return;
    fetching = true;
    while (buffer.loaded <= buffer.head) await persistently(signal, () => fetchClip(buffer, path, signal));
    fetching = false;
  }

  return new Promise((known) => {
    function onProgress(progress: Progress) {
      // The end may be known already, from elsewhere than the room.
      buffer.update({ progress: buffer.over && !isOver(progress) ? buffer.progress : progress, reconnecting: false });
      fetchMissing().catch(fail);
      known();
    }
    function onDrop() {
      buffer.update({ reconnecting: true });
      known();
    }
    if (buffer.over) return onProgress(buffer.progress);
    // A room may be behind the match, and nothing is shown ahead of the room.
    buffer.update({ progress: { ...buffer.progress, frames: 0 } });
    persistently(signal, () => watchRoom(buffer, path, signal, onProgress), onDrop)
      .catch(fail)
      .finally(known);
  });
}

async function fetchClip(buffer: FrameBuffer, path: string, signal: AbortSignal): Promise<void> {
  const missing = buffer.loaded;
  const from = missing - (missing % CLIP_FRAMES);
  const clip = await api<Clip>(`${path}/frames?from=${from}`, { signal });
  buffer.add(framesOfClip(buffer.header.shape, clip, buffer.at(from - 1)));
  if (buffer.loaded === missing) throw new Error("The server does not have that frame yet.");
}
