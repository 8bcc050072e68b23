// The figures of the zombies and their dens.
import { blend, INK, oval, type Pen } from "../pen.ts";
import { darker, drawHead, type Pose } from "./hulls.ts";

const RAGS = "#4A4258";
const BONE = "#E9E4D0";

function legs(pen: Pen, { color, step }: Pose): void {
  pen.limb(`M-16 24L${-20 + 8 * step} 44h6M0 24L${4 - 8 * step} 44h7`, darker(color), 9);
}

export function standardzombie(pen: Pen, pose: Pose): void {
  const { color, step, strikes } = pose;
  const reach = (x: number, y: number) => `M0 10L${x} ${y}l5 7`;
  legs(pen, pose);
  pen.limb(reach(44, strikes ? -20 : 1 - 4 * step), darker(color), 9);
  pen.shape("M-20 -2H12L12 32L4 26L-4 35L-12 27L-25 33Z", RAGS);
  pen.with({ x: strikes ? 6 : -2, y: -23, scale: 0.86, angle: 0.16 + 0.13 * step }, () => drawHead(pen, pose));
  pen.limb(reach(40, strikes ? 4 : 18 + 4 * step), color, 9);
}

/** It is swollen with what it spits. */
export function rangedzombie(pen: Pen, pose: Pose): void {
  const { color, step, strikes } = pose;
  legs(pen, pose);
  pen.shape(oval(-10, 8, strikes ? 30 : 35, strikes ? 26 : 30), darker(color));
  pen.shape(oval(-30, -14, 11) + oval(-22, 16, 8) + oval(0, 22, 6), "#E4F59A");
  pen.with({ x: 14, y: -20, scale: 0.76, angle: strikes ? -0.3 : 0.08 * step }, () => {
    pen.shape("M12 12H34L48 4V36L34 28H12Z", color);
    drawHead(pen, pose);
  });
}

/** It runs on all fours. */
export function fastzombie(pen: Pen, pose: Pose): void {
  const { color, step, strikes } = pose;
  const spread = 11 * step;
  pen.limb(
    `M-28 14L${-38 - spread} 28L${-32 - 1.6 * spread} 42M8 16L${14 + spread} 30L${18 + 2 * spread} 42`,
    color,
    7,
  );
  pen.shape("M-38 4L-44 -18L-26 -6L-24 -28L-11 -9L-4 -28L4 -4Z", BONE);
  pen.shape("M-58 -2Q-44 8 -34 -2Q-10 -14 18 -2V22Q-10 14 -28 24Q-50 20 -58 -2Z", darker(color));
  pen.with({ x: strikes ? 34 : 27, y: strikes ? -6 : 3, scale: 0.72, angle: -0.1 }, () => drawHead(pen, pose));
}

export function bigzombie(pen: Pen, pose: Pose): void {
  const { color, step, strikes } = pose;
  pen.limb(`M-14 24V${43 + 3 * step}M14 24V${43 - 3 * step}`, RAGS, 16);
  pen.shape("M-34 -22L-42 -46L-20 -32ZM34 -22L42 -46L20 -32Z", BONE);
  pen.shape("M-42 -12Q-38 -36 0 -36Q38 -36 42 -12L24 30L12 25L2 33L-10 25L-24 31Z", darker(color));
  pen.line("M-14 17L10 13M-8 11V21M3 9V19", INK, 2.5);
  for (const side of [-1, 1]) {
    const y = strikes ? -26 : 24 + 5 * step * side;
    pen.limb(`M${35 * side} -14L${48 * side} ${y / 4}L${46 * side} ${y}`, color, 13);
    pen.shape(oval(46 * side, y, 13), color);
  }
  pen.with({ x: 3, y: -18, scale: 0.7, angle: 0.08 * step }, () => drawHead(pen, pose));
}

/** A barrow, with eyes in its mouth. */
export function den(pen: Pen, { color }: Pose): void {
  pen.shape("M-40 0L-48 -36L-24 -20ZM40 0L48 -36L24 -20ZM-9 -30L0 -54L9 -30Z", BONE);
  pen.shape("M-52 38Q-52 -36 0 -36Q52 -36 52 38Q0 46 -52 38Z", blend(color, INK, 0.58));
  pen.fill(
    "M-40 -8Q-28 -36 0 -36Q28 -36 40 -8Q34 0 30 -12Q22 -6 18 -18Q8 -12 2 -21Q-8 -10 -14 -19Q-22 -4 -28 -13Q-34 2 -40 -8Z",
    color,
  );
  pen.fill("M-28 41Q-30 -6 0 -6Q30 -6 28 41Q0 44 -28 41Z", INK);
  pen.fill("M-21 3L-15 16L-10 -4ZM21 3L15 16L10 -4ZM-5 -6L0 6L5 -6Z", BONE);
  pen.fill("M-16 22L-3 27Q-13 33 -16 22ZM16 22L3 27Q13 33 16 22Z", "#FFF6C9");
}
