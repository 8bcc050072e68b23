import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { EventView } from "../../../shared/event/views.ts";

export const addressOf = ({ addresses }: EventView) => addresses[0] ?? new URL(".", location.href).href.slice(0, -1);

/** As it is typed. */
export const shortAddressOf = (event: EventView) => addressOf(event).replace(/^http:\/\//, "");

export const picksAddressOf = (event: EventView) => `${addressOf(event)}/#/picks`;

/** `label` is what a screen reader calls the text. */
export function QrCode({ text, label = text }: { text: string; label?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${label}`}>
      <path d={path} />
    </svg>
  );
}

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
