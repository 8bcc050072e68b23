// Meals and bumps, which outlast their round.
import type { Event, Scene } from "../../../../shared/games/maze/schemas.ts";
import { drawBits, drawFigure, faded } from "../effects.ts";
import { type Past, roundMsOf } from "../history.ts";
import { along, between, middleOf } from "../plane.ts";
import type { Motion, Paint } from "../renderer.ts";
import { bearingOf } from "./bearing.ts";
import { RICE_COLOR } from "./terrain.ts";

const MEAL_MS = 500;
const BUMP_MS = 300;

export function drawEvents(
  ctx: CanvasRenderingContext2D,
  rounds: Past<Scene, Event>[],
  motion: Motion<Scene, Event>,
  paint: Paint,
): void {
  for (const [back, { next, events, ageMs }] of rounds.slice(0, motion.still ? 1 : undefined).entries()) {
    if (ageMs >= MEAL_MS) return;
    for (const { type, seats, ...cell } of events) {
      const at = middleOf(cell);
      faded(ctx, Math.max(...seats.map((seat) => paint.opacityOf(seat))), () => {
        if (type === "bump") {
          const wall = between(at, middleOf(next.mice[seats[0]!]!), 0.15);
          return drawBits(ctx, wall, 0.8, paint.colors.text, (ageMs - roundMsOf(motion) / 2) / BUMP_MS, 6);
        }
        const { angle } = bearingOf(next, seats[0]!, rounds.slice(back));
        drawBits(ctx, along(at, angle, 1.05), 0.7, RICE_COLOR, ageMs / MEAL_MS);
        // Beside the mouse's way, whether that runs across or down.
        const beside = Math.abs(Math.cos(angle)) > 0.5 ? { x: at.x - 0.6, y: at.y - 0.7 } : { x: at.x + 1.15, y: at.y };
        drawFigure(ctx, seats.length === 1 ? "+1" : `+1/${seats.length}`, beside, RICE_COLOR, ageMs / MEAL_MS, paint);
      });
    }
  }
}
