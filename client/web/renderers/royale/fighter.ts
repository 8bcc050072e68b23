import { blend, box, INK, IRON, oval, type Pen, STEEL, star, WHITE } from "../pen.ts";

/** `stride` swings from -1 to 1. `recoil` and `toppled` go from 0 to 1. */
export type Pose = { angle: number; stride: number; recoil: number; toppled: number; mood: keyof typeof EYES };

/** In sizes from a fighter's middle: down to its badge, down to the pivot of its gun, and out from there to the muzzle. */
export const CHEST = 0.17;
export const HIP = 0.1;
export const MUZZLE = 0.78;

const EYES = {
  calm: "M-9 -3V3M9 -3V3",
  fierce: "M-13 -3L-6 2M13 -3L6 2",
  hurt: "M-13 -4L-6 0L-13 4M13 -4L6 0L13 4",
  out: "M-13 -4L-5 4M-5 -4L-13 4M13 -4L5 4M5 -4L13 4",
};
const HELMET = "M-30 -22C-30 -62 30 -62 30 -22Q30 -3 0 -3Q-30 -3 -30 -22Z";
const BRIM = "M-33 -29Q0 -38 33 -29";
const TORSO = box(-25, -6, 50, 44, 13);
const BOOT = box(-8, -7, 16, 14, 6);
const GUN = "M22 -7H50V-4H66V4H46L42 7H37L35 14H27L28 6H22Z";
const FLASH = star(6, 50, 22);

/** An upright figure, whose eyes and gun point along `angle`. */
export function drawFighter(pen: Pen, color: string, { angle, stride, recoil, toppled, mood }: Pose): void {
  const [across, down] = [Math.cos(angle), Math.sin(angle)];
  const dark = blend(color, INK, 0.3);
  const gun = () =>
    pen.with(
      { x: -10 * recoil * across, y: 100 * HIP - 10 * recoil * down, angle, scale: 1.15, flipY: across < -0.01 },
      () => {
        pen.shape(GUN, STEEL);
        pen.fill("M54 -4H66V4H54Z", IRON);
        pen.shape(oval(28, 6, 6), color);
      },
    );
  pen.fill(oval(0, 47, 30, 8), `${INK}90`);
  pen.with({ angle: tiltOf({ angle, recoil, toppled }) }, () => {
    for (const side of [-1, 1]) {
      pen.with({ x: 12 * side + 6 * stride * side * across, y: 41 + 4 * stride * side }, () => pen.shape(BOOT, dark));
    }
    if (down < -0.1) gun();
    pen.shape(TORSO, color);
    pen.with({ x: 3 * across, y: -2 * Math.abs(stride) }, () => {
      pen.shape(HELMET, color);
      pen.line("M-17 -41Q-12 -46 -5 -47", blend(color, WHITE, 0.6), 4);
      pen.with({ x: 6 * across, y: -19 + 1.5 * down }, () => {
        pen.fill(box(-21, -11, 42, 21, 9), INK);
        pen.with({ x: 2 * across, y: 1 }, () => pen.line(EYES[mood], WHITE, mood === "calm" ? 6.5 : 4));
      });
      pen.limb(BRIM, dark, 4);
    });
    if (down >= -0.1) gun();
  });
}

/** A fighter leans back from its shot, and falls on its back. */
export const tiltOf = ({ angle, recoil, toppled }: Pick<Pose, "angle" | "recoil" | "toppled">) =>
  -0.14 * recoil * Math.cos(angle) + (Math.cos(angle) < 0 ? 1.45 : -1.45) * toppled;

export function drawGhost(pen: Pen, color: string): void {
  pen.shape("M-28 36V-12C-28 -50 28 -50 28 -12V36L18 28L9 38L0 28L-9 38L-18 28Z", color);
  pen.fill(oval(-10, -19, 5, 7) + oval(10, -19, 5, 7), INK);
}

export function drawFlash(pen: Pen, color: string): void {
  pen.fill(FLASH, color);
  pen.with({ scale: 0.58, angle: 0.5 }, () => pen.fill(FLASH, WHITE));
}
