import type { ComponentChildren } from "preact";
import "../styles/versus.css";
import { SeatName } from "../ui/seat-shape.tsx";
import type { FrameBuffer } from "./frame-buffer.ts";

export function Versus({ buffer: { header }, intro }: { buffer: FrameBuffer; intro?: ComponentChildren }) {
  const { players, title } = header;
  return (
    <div class="overlay versus" data-many={players.length > 3}>
      <p class="quiet">{title}</p>
      <div class="contenders">
        {players.map((name, seat) => (
          <>
            {seat > 0 && players.length <= 3 && <span class="vs">versus</span>}
            <SeatName seat={seat} name={name} />
          </>
        ))}
      </div>
      {intro}
    </div>
  );
}
