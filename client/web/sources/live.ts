import pLimit from "p-limit";
import { messageOf } from "../../../shared/errors.ts";
import { CHUNK_FRAMES, type Chunk, isOver, type Progress } from "../../../shared/protocol/frame.ts";
import { framesOfChunk } from "../../../shared/protocol/frame-delta.ts";
import { api } from "../app/api.ts";
import { persistently } from "../app/retry.ts";
import { sleep } from "../app/sleep.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { watchRoom } from "./room.ts";

const OVERTAKE_MS = 1000;

/** A browser has six connections to a server, and chunks can be slow, so a page of many boards leaves the rest free. */
const inTurn = pLimit(2);

/**
 * Keeps a frame buffer filled: new frames from the match's spectator room, and earlier or missed ones in chunks.
 * Resolves once the frame buffer knows where the match stands.
 */
export function follow(buffer: FrameBuffer, path: string, signal: AbortSignal): Promise<void> {
  const fail = (error: unknown) => buffer.update({ failure: messageOf(error), reconnecting: false });
  let framesInRoom = 0;

  const fetchMissing = oneAtATime(async () => {
    while (buffer.loaded <= buffer.head) await persistently(signal, () => fetchChunk(buffer, path, signal));
  });

  function learn(progress: Progress) {
    const frames = Math.max(progress.frames, buffer.progress.frames);
    // The end may be known already, from elsewhere than the room.
    const newest = isOver(progress) ? progress : buffer.over ? buffer.progress : { ...progress, frames };
    buffer.update({ progress: newest, reconnecting: false });
    fetchMissing().catch(fail);
  }

  /** A room hands out rounds at a pace for watching, so it may be far behind a round that is wanted. */
  const overtakeRoom = oneAtATime(async () => {
    while (!buffer.over && !buffer.failure && Math.max(buffer.wanted, buffer.head) >= framesInRoom) {
      learn((await persistently(signal, () => api<{ progress: Progress }>(`${path}/header`, { signal }))).progress);
      await sleep(OVERTAKE_MS);
    }
  });

  return new Promise((known) => {
    function onProgress(progress: Progress) {
      framesInRoom = progress.frames;
      known(learn(progress));
    }
    function onDrop() {
      buffer.update({ reconnecting: true });
      known();
    }
    if (buffer.over) return onProgress(buffer.progress);
    // A room may be behind the match, and nothing is shown ahead of the room unless it is asked for.
    buffer.update({ progress: { ...buffer.progress, frames: 0 } });
    buffer.watch(() => buffer.wanted > buffer.head && overtakeRoom().catch(fail));
    persistently(signal, () => watchRoom(buffer, path, signal, onProgress), onDrop)
      .catch(fail)
      .finally(known);
  });
}

/** A call while the work goes on does nothing, and nor does any after it has failed. */
function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    await work();
    isBusy = false;
  };
}

/** The frames of the chunk that holds this round. */
export async function chunkAround(buffer: FrameBuffer, path: string, round: number, signal: AbortSignal) {
  const from = round - (round % CHUNK_FRAMES);
  const chunk = await inTurn(() => api<Chunk>(`${path}/frames?from=${from}`, { signal }));
  return framesOfChunk(buffer.header.shape, chunk, buffer.at(from - 1));
}

async function fetchChunk(buffer: FrameBuffer, path: string, signal: AbortSignal): Promise<void> {
  const missing = buffer.loaded;
  buffer.add(await chunkAround(buffer, path, missing, signal));
  if (buffer.loaded === missing) throw new Error("The server does not have that frame yet.");
}
