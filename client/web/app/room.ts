import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import { plainOf } from "../../../shared/protocol/plain.ts";
import type { Shape } from "../../../shared/protocol/shape.ts";

type Listener<State> = {
  shape: Shape;
  /** A socket on lost Wi-Fi may look open for minutes, so this much silence counts as a drop. */
  silenceMs: number;
  signal: AbortSignal;
  onState(state: State): void;
};

/** One stay in a room. Resolves to its "end" message, and rejects if the connection or `signal` ends it first. */
export function stayInRoom<State, Ending = never>(reservation: SeatReservation, listener: Listener<State>) {
  const { shape, silenceMs, signal, onState } = listener;
  signal.throwIfAborted();
  const joining = new Client(new URL(".", location.href).href).consumeSeatReservation(reservation);
  const stay = new AbortController();
  let silence: ReturnType<typeof setTimeout> | undefined;

  return new Promise<Ending>((ended, dropped) => {
    const expectMore = () => {
      clearTimeout(silence);
      silence = setTimeout(dropped, silenceMs);
    };
    function listen(room: Room) {
      // Coming back takes a new reservation, so that the server checks again who may watch.
      room.reconnection.enabled = false;
      room.onLeave(dropped);
      room.onMessage("end", ended);
      room.onStateChange((state: unknown) => {
        if (stay.signal.aborted) return;
        expectMore();
        onState(plainOf(shape, state) as State);
      });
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
