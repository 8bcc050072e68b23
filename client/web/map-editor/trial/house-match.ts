import { messageOf } from "../../../../shared/errors.ts";
import { type Frame, finishedWith } from "../../../../shared/protocol/frame.ts";
import { share } from "../../../../shared/protocol/frame-delta.ts";
import { frameOf, headerOf } from "../../../../shared/replay/frames.ts";
import { breathe } from "../../app/breathe.ts";
import type { PageMatch } from "../../by-hand/page-match.ts";
import { FrameBuffer } from "../../player/frame-buffer.ts";
import type { Renderer } from "../../renderers/renderer.ts";

const SLICE_MS = 12;

/** Plays a match of house bots to its end, a slice at a time, so that its start can be watched meanwhile. */
export function playOut(match: PageMatch, renderer: Renderer, signal: AbortSignal): FrameBuffer {
  const { simulation } = match;
  const buffer = new FrameBuffer(headerOf(simulation), renderer, {
    status: "running",
    frames: 1,
    pause: null,
    result: null,
  });
  let last = frameOf(simulation);
  buffer.add([last]);

  async function playSlice() {
    const frames: Frame[] = [];
    for (const until = performance.now() + SLICE_MS; !simulation.result() && performance.now() < until; ) {
      last = share(buffer.header.shape, last, await match.play());
      frames.push(last);
    }
    const result = simulation.result();
    buffer.add(frames);
    buffer.update({ progress: result ? finishedWith(result) : { ...buffer.progress, frames: last.round + 1 } });
  }
  async function playAll() {
    for (await breathe(); !buffer.over && !signal.aborted; await breathe()) await playSlice();
  }
  playAll().catch((error) => buffer.update({ failure: messageOf(error) }));
  return buffer;
}
