import { blend, INK, oval, type Pen, WHITE } from "../pen.ts";

const PINK = "#F7B9C4";

/** `stride`, `wag` and `chew` swing from -1 to 1. `bend` is how far the head is ahead of the body in a turn. */
export type Pose = { angle: number; bend: number; stride: number; wag: number; chew: number; asleep: boolean };

/** Where the badge goes, in sizes behind the mouse's middle. */
export const BACK = 0.22;

const BODY = "M22 -17C8 -34 -56 -42 -56 0C-56 42 8 34 22 17Z";
const HEAD = "M-8 0C-8 -27 20 -26 46 -5Q50 0 46 5C20 26 -8 27 -8 0Z";
const EARS = oval(-1, -25, 16, 18) + oval(-1, 25, 16, 18);
const INNER_EARS = oval(1, -27, 9, 11) + oval(1, 27, 9, 11);
const EYES = oval(24, -9, 4.6) + oval(24, 9, 4.6);
const GLINTS = oval(25, -10.5, 1.5) + oval(25, 7.5, 1.5);
const SHUT_EYES = "M22 -14Q28 -10 23 -5M22 14Q28 10 23 5";
const WHISKERS = "M40 -9L36 -31M42 -8L48 -29M44 -6L58 -21M40 9L36 31M42 8L48 29M44 6L58 21";
const PAW = oval(0, 0, 9, 5.5);

/** A mouse from above. At an angle of 0 it faces right. */
export function drawMouse(pen: Pen, color: string, { angle, bend, stride, wag, chew, asleep }: Pose): void {
  pen.with({ angle }, () => {
    // Whole steps, so that the paths are few and can be kept.
    const swing = Math.round(12 * wag - 14 * bend);
    const tail = `M-52 0C-68 ${-swing} -80 ${swing + 8} -92 ${swing}S-104 ${-swing - 6} -110 ${-swing / 2 - 4}`;
    pen.limb(asleep ? "M-52 0C-82 8 -62 50 -24 47S10 48 16 52" : tail, PINK, 5.5);
    for (const side of asleep ? [] : [-1, 1]) {
      pen.with({ x: -30 + 12 * stride * side, y: 33 * side, angle: 0.5 * side }, () => pen.shape(PAW, PINK));
    }
    pen.shape(BODY, color);
    pen.with({ x: (asleep ? 8 : 15) + 3 * chew, angle: asleep ? 0.55 : bend + 0.1 * chew }, () => {
      pen.line(WHISKERS, "#E8ECF4", 1.8);
      pen.shape(HEAD, blend(color, WHITE, 0.18));
      pen.shape(EARS, color);
      pen.fill(INNER_EARS, PINK);
      pen.shape(oval(48, 0, 4.5), PINK);
      if (asleep) return pen.line(SHUT_EYES, INK, 3);
      pen.fill(EYES, INK);
      pen.fill(GLINTS, WHITE);
    });
  });
}
