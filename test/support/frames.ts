import { FrameBuffer } from "../../client/web/player/frame-buffer.ts";

/** A finished match as the player holds it. */
export function bufferOf(header, renderer, frames, result = {}) {
  const buffer = new FrameBuffer(header, renderer, { status: "finished", frames: frames.length, pause: null, result });
  buffer.add(frames);
  return buffer;
}

/** Frames of two seats at 100 ms a round, in which `script` gives what is special. */
export function scripted(renderer, rounds, script = () => ({})) {
  const frames = Array.from({ length: rounds + 1 }, (_, round) => {
    const { scores = [0, 0], statuses = ["ok", "ok"], ...rest } = script(round);
    const standings = scores.map((score) => ({ score, out: null }));
    return { round, events: [], standings, receipts: statuses.map((status) => ({ status })), ...rest };
  });
  return bufferOf({ paceMs: 100, players: ["a", "b"], game: "game" }, { describe: () => null, ...renderer }, frames);
}
