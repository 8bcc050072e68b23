import type { ComponentChildren } from "preact";
import "../styles/versus.css";
import { FittedName } from "../ui/fitted-name.tsx";
import { SeatShape } from "../ui/seat-shape.tsx";
import { lookOf } from "../ui/seats.ts";
import type { FrameBuffer } from "./frame-buffer.ts";

/** An `intro` takes the place of the plain card. */
export function Versus({ buffer: { header }, intro }: { buffer: FrameBuffer; intro?: ComponentChildren }) {
  return (
    <div class="overlay versus">
      {intro ?? (
        <div class="versus-card">
          <p class="quiet">{header.title}</p>
          <Contenders players={header.players} />
        </div>
      )}
    </div>
  );
}

type Props = {
  players: string[];
  /** What goes under a seat's name. */
  about?(seat: number): ComponentChildren;
  /** What goes between two who meet alone. */
  between?: ComponentChildren;
};

export function Contenders({ players, about, between }: Props) {
  const { length } = players;
  const columns = length <= 4 ? Math.min(length, 2) : length <= 9 ? 3 : 4;
  return (
    <div
      class="contenders"
      data-size={length <= 2 ? length : length <= 6 ? "few" : "many"}
      style={{ "--columns": columns }}
    >
      {players.map((name, seat) => (
        <>
          {seat === 1 && length === 2 && (
            <div class="between">
              <span class="vs">versus</span>
              {between}
            </div>
          )}
          <div class="contender" style={{ "--color": lookOf(seat).color, "--seat": seat }}>
            <SeatShape seat={seat} />
            <FittedName name={name} />
            {about?.(seat)}
          </div>
        </>
      ))}
    </div>
  );
}
