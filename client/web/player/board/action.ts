import type { Hotspot } from "../../renderers/renderer.ts";
import type { FrameBuffer } from "../frame-buffer.ts";

/** How far back action still counts, and how far ahead the camera looks so as to be there in time. */
const BACK_MS = 2000;
const AHEAD_MS = 1000;
/** At a high speed, only this many of those rounds are looked at. */
const MOST_ROUNDS = 120;
/** Spots in one square of this side count as one. */
const SQUARE = 2;

/** Where things happen in the round that led to this frame. A renderer need not say. */
export function hotspotsAt(buffer: FrameBuffer, round: number, fogSeat: number | null): Hotspot[] {
  const next = buffer.at(round);
  if (!next) return [];
  const previous = buffer.at(round - 1) ?? next;
  const change = { previous: previous.scene, next: next.scene, events: next.events };
  // One that is no number would leave the camera nowhere.
  const isUsable = ({ x, y, weight }: Hotspot) => Number.isFinite(x + y + weight) && weight >= 0;
  return buffer.renderer.hotspots?.(change, fogSeat).filter(isUsable) ?? [];
}

/** What is going on around a round, for a camera that asks several times a second. */
export class Action {
  readonly #buffer: FrameBuffer;
  #known = new Map<string, Hotspot[]>();

  constructor(buffer: FrameBuffer) {
    this.#buffer = buffer;
  }

  /** `events` weigh less the further they are from the round, and `pieces` weigh 1. */
  around(round: number, roundMs: number, fogSeat: number | null): { events: Hotspot[]; pieces: Hotspot[] } {
    const known = new Map<string, Hotspot[]>();
    const spotsAt = (at: number) => {
      const key = `${at} ${fogSeat}`;
      const spots = this.#known.get(key) ?? hotspotsAt(this.#buffer, at, fogSeat);
      if (spots.length > 0) known.set(key, spots);
      return spots;
    };
    const [back, ahead] = [Math.ceil(BACK_MS / roundMs), Math.ceil(AHEAD_MS / roundMs)];
    const stride = Math.ceil((back + ahead) / MOST_ROUNDS);
    const squares = new Map<string, Hotspot>();
    for (let at = Math.ceil((round - back) / stride) * stride; at <= round + ahead; at += stride) {
      const share = stride * Math.min(1, 1 - (round - at) / (back + 1)) ** 2;
      for (const { x, y, weight } of spotsAt(at)) {
        if (weight === 0) continue;
        const key = `${Math.floor(x / SQUARE)} ${Math.floor(y / SQUARE)}`;
        squares.set(key, { x, y, weight: weight * share + (squares.get(key)?.weight ?? 0) });
      }
    }
    const pieces = spotsAt(round).flatMap(({ x, y, weight }) => (weight === 0 ? { x, y, weight: 1 } : []));
    this.#known = known;
    return { events: [...squares.values()], pieces };
  }
}
