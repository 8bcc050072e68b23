import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import type { Progress } from "../../../shared/protocol/frame.ts";
import { share } from "../../../shared/protocol/frame-delta.ts";
import { type Admission, HEARTBEAT_MS, type LiveState, liveShapeOf } from "../../../shared/protocol/frame-live.ts";
import { plainOf } from "../../../shared/protocol/plain.ts";
import { api } from "../app/api.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";

/** A socket on lost Wi-Fi may look open for minutes, so this much silence counts as a drop. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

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
  const liveShape = liveShapeOf(shape);
  const joining = new Client(new URL(".", location.href).href).consumeSeatReservation(reservation);
  const stay = new AbortController();
  let silence: ReturnType<typeof setTimeout> | undefined;

  await new Promise<void>((ended, dropped) => {
    const expectMore = () => {
      clearTimeout(silence);
      silence = setTimeout(dropped, SILENCE_MS);
    };
    function onState(state: unknown) {
      if (stay.signal.aborted) return;
      expectMore();
      const { frame, queued, pause, batchMs } = plainOf(liveShape, state) as LiveState;
      buffer.batchMs = unbatched ? 0 : batchMs;
      if (frame && !buffer.at(frame.round)) buffer.add([share(shape, buffer.at(buffer.head), frame)]);
      onProgress({ status: queued ? "queued" : "running", frames: frame ? frame.round + 1 : 0, pause, result: null });
    }
    function listen(room: Room) {
      // Coming back takes a new reservation, so that the server checks again who may watch.
      room.reconnection.enabled = false;
      room.onStateChange(onState);
      room.onMessage("end", (progress: Progress) => ended(onProgress(progress)));
      room.onLeave(dropped);
    }
    expectMore();
    signal.addEventListener("abort", dropped, { signal: stay.signal });
    joining.then(listen, dropped);
  }).finally(() => {
    stay.abort();
    clearTimeout(silence);
    joining.then((room) => room.connection.close()).catch(() => {});
  });
}
