import { FittedName } from "./fitted-name.tsx";
import { CROWN, lookOf } from "./seats.ts";

/** A seat's shape in its colour, as high as the text around it. */
export function SeatShape({ seat }: { seat: number }) {
  const { shape, color, path } = lookOf(seat);
  return (
    <svg class="seat-shape" viewBox="-1.15 -1.15 2.3 2.3" role="img" aria-label={shape}>
      <path d={path} fill={color} />
    </svg>
  );
}

export const SeatName = ({ seat, name }: { seat: number; name: string }) => (
  <span class="seat-name">
    <SeatShape seat={seat} />
    <FittedName name={name} />
  </span>
);

export const Crown = () => (
  <svg class="seat-shape crown" viewBox="-1.15 -1.15 2.3 2.3" role="img" aria-label="leads">
    <path d={CROWN.path} fill={CROWN.color} />
  </svg>
);
