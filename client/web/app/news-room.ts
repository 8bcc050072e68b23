import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import { NEWS_BEAT_MS, NEWS_SHAPE, type NewsState } from "../../../shared/event/news.ts";
import { plainOf } from "../../../shared/protocol/plain.ts";

/** A socket on lost Wi-Fi may look open for minutes, so this much silence counts as a drop. */
const SILENCE_MS = 2.5 * NEWS_BEAT_MS;

/** One stay in a news room. It rejects when the connection ends, or `signal` ends it. */
export function stayInRoom(reservation: SeatReservation, signal: AbortSignal, onState: (state: NewsState) => void) {
  signal.throwIfAborted();
  const joining = new Client(new URL(".", location.href).href).consumeSeatReservation(reservation);
  const stay = new AbortController();
  let silence: ReturnType<typeof setTimeout> | undefined;

  return new Promise<never>((_, dropped) => {
    const expectMore = () => {
      clearTimeout(silence);
      silence = setTimeout(dropped, SILENCE_MS);
    };
    function listen(room: Room) {
      // Coming back takes a new reservation, so that the server checks the token again.
      room.reconnection.enabled = false;
      room.onLeave(dropped);
      room.onStateChange((state: unknown) => {
        if (stay.signal.aborted) return;
        expectMore();
        onState(plainOf(NEWS_SHAPE, state) as NewsState);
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
