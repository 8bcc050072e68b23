import type { EventView } from "../../../shared/event/views.ts";
import { picksAddressOf, shortAddressOf } from "../join/event-address.ts";
import { QrCode } from "../ui/qr-code.tsx";

/** One line at the foot of the screen. */
export const JoinLine = ({ event }: { event: EventView }) => (
  <footer class="join-line">
    <span>
      <span class="quiet">{event.signUp === "open" ? "Join and watch at" : "Watch at"}</span>{" "}
      <b>{shortAddressOf(event)}</b>
    </span>
    {event.signUp === "open" && event.joinCode && (
      <span>
        <span class="quiet">Code</span> <b>{event.joinCode}</b>
      </span>
    )}
  </footer>
);

/** In its place, while there are winners to pick. */
export const PickLine = ({ event }: { event: EventView }) => (
  <footer class="join-line pick-line">
    <QrCode text={picksAddressOf(event)} />
    <span>
      <span class="quiet">Pick the winners at</span> <b>{shortAddressOf(event)}/#/picks</b>
    </span>
  </footer>
);
