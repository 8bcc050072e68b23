import { messageOf } from "../../../shared/errors.ts";
import { CLIP_FRAMES, type Clip, isOver, type Progress } from "../../../shared/protocol/frame.ts";
import { framesOfClip } from "../../../shared/protocol/frame-delta.ts";
import { api } from "../app/api.ts";
import type { Reel } from "../player/reel.ts";
import { persistently } from "./retry.ts";
import { attend } from "./room.ts";

/**
 * Keeps a reel filled: new frames from the match's spectator room, and earlier or missed ones in clips.
 * Resolves once the reel knows where the match stands.
 */
export function follow(reel: Reel, path: string, signal: AbortSignal): Promise<void> {
  const fail = (error: unknown) => reel.update({ failure: messageOf(error), reconnecting: false });
  let fetching = false;
  async function fetchMissing() {
    if (fetching) return;
    fetching = true;
    while (reel.loaded <= reel.head) await persistently(signal, () => fetchClip(reel, path, signal));
    fetching = false;
  }

  return new Promise((known) => {
    function onNews(progress: Progress) {
      // The end may be known already, from elsewhere than the room.
      reel.update({ progress: reel.over && !isOver(progress) ? reel.progress : progress, reconnecting: false });
      fetchMissing().catch(fail);
      known();
    }
    function onDrop() {
      reel.update({ reconnecting: true });
      known();
    }
    if (reel.over) return onNews(reel.progress);
    // A room may be behind the match, and nothing is shown ahead of the room.
    reel.update({ progress: { ...reel.progress, frames: 0 } });
    persistently(signal, () => attend(reel, path, signal, onNews), onDrop)
      .catch(fail)
      .finally(known);
  });
}

async function fetchClip(reel: Reel, path: string, signal: AbortSignal): Promise<void> {
  const missing = reel.loaded;
  const from = missing - (missing % CLIP_FRAMES);
  const clip = await api<Clip>(`${path}/frames?from=${from}`, { signal });
  reel.add(framesOfClip(reel.header.shape, clip, reel.at(from - 1)));
  if (reel.loaded === missing) throw new Error("The server does not have that frame yet.");
}
