import { messageOf } from "../../../../shared/errors.ts";
import type { Frame } from "../../../../shared/protocol/frame.ts";
import { share } from "../../../../shared/protocol/frame-delta.ts";
import { frameOf, headerOf } from "../../../../shared/replay/frames.ts";
import { breathe, SLICE_MS } from "../../app/breathe.ts";
import type { PageMatch } from "../../by-hand/page-match.ts";
import { FrameBuffer } from "../../player/frame-buffer.ts";
import type { Renderer } from "../../renderers/renderer.ts";

/** Bots are slow until they have warmed up. A player that caught up with them would follow them live, and skip most rounds. */
const LEAD_MS = 3000;

/** Plays a match of house bots to its end, a slice at a time, so that its start can be watched meanwhile. */
export async function playOut(match: PageMatch, renderer: Renderer, signal: AbortSignal): Promise<FrameBuffer> {
  const { simulation } = match;
  let last = frameOf(simulation);
  const buffer = FrameBuffer.startingWith(headerOf(simulation), renderer, last);

  async function playSlice() {
    const frames: Frame[] = [];
    for (const until = performance.now() + SLICE_MS; !simulation.result() && performance.now() < until; ) {
      last = share(buffer.header.shape, last, await match.play());
      frames.push(last);
    }
    buffer.append(frames, simulation.result());
  }
  async function playUpTo(round: number) {
    for (await breathe(); buffer.head < round && !buffer.over && !signal.aborted; await breathe()) await playSlice();
  }
  await playUpTo(LEAD_MS / buffer.header.paceMs);
  playUpTo(Infinity).catch((error) => buffer.update({ failure: messageOf(error) }));
  return buffer;
}
