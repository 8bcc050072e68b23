import { messageOf } from "../../../shared/errors.ts";
import type { Frame } from "../../../shared/protocol/frame.ts";
import { breathe, SLICE_MS } from "../app/breathe.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";

/** Adds frames that take work to make, a slice at a time, so that the first can be watched meanwhile. */
export async function fillFrames(buffer: FrameBuffer, frames: Iterable<Frame>, signal: AbortSignal): Promise<void> {
  let batch: Frame[] = [];
  let until = performance.now() + SLICE_MS;
  try {
    for (const frame of frames) {
      batch.push(frame);
      if (performance.now() < until) continue;
      buffer.add(batch);
      batch = [];
      await breathe();
      if (signal.aborted) return;
      until = performance.now() + SLICE_MS;
    }
    buffer.add(batch);
  } catch (error) {
    buffer.update({ failure: messageOf(error) });
  }
}
