import type { SeatReservation } from "@colyseus/sdk";
import type { Progress } from "../../../shared/protocol/frame.ts";
import { share } from "../../../shared/protocol/frame-delta.ts";
import { type Admission, HEARTBEAT_MS, type LiveState, liveShapeOf } from "../../../shared/protocol/frame-live.ts";
import { api } from "../app/api.ts";
import { stayInRoom } from "../app/room.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";

/** One stay in a match's spectator room. Resolves when the match is over, and rejects if the connection ends first. */
export async function watchRoom(
  buffer: FrameBuffer,
  path: string,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
) {
  const admission = await api<Admission<SeatReservation>>(`${path}/watch`, { method: "POST", signal });
  if ("ended" in admission) return onProgress(admission.ended);

  const { reservation, unbatched } = admission;
  const { shape } = buffer.header;
  function onState({ frame, queued, pause, batchMs }: LiveState) {
    buffer.batchMs = unbatched ? 0 : batchMs;
    if (frame && !buffer.at(frame.round)) buffer.add([share(shape, buffer.at(buffer.head), frame)]);
    onProgress({ status: queued ? "queued" : "running", frames: frame ? frame.round + 1 : 0, pause, result: null });
  }
  const listener = { shape: liveShapeOf(shape), silenceMs: 3 * HEARTBEAT_MS, signal, onState };
  onProgress(await stayInRoom<LiveState, Progress>(reservation, listener));
}
