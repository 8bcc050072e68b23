// The figures of the robots that a team builds.
import { box, GOLD, INK, IRON, oval, type Pen, STEEL, WHITE } from "../pen.ts";
import { darker, drawHead, type Pose } from "./hulls.ts";

export const VENOM = "#D98CFF";

function legs(pen: Pen, { color, step }: Pose): void {
  const leg = (hip: number, swing: number) => `M${hip} 18L${hip + 7 * swing} ${swing > 0 ? 36 : 42}h7`;
  pen.limb(leg(-14, step) + leg(9, -step), darker(color), 10);
}

export function soldier(pen: Pen, pose: Pose): void {
  legs(pen, pose);
  pen.with({ x: -5, y: -13 }, () => drawHead(pen, pose));
  pen.with({ x: pose.strikes ? -5 : 0, y: 20, angle: pose.strikes ? -0.2 : -0.08 }, () => {
    pen.shape("M-6 -6H34V-4H54V4H28L24 8H14L12 14H3L4 7H-6Z", STEEL);
    pen.fill("M44 -4H54V4H44Z", IRON);
  });
}

export function guard(pen: Pen, pose: Pose): void {
  legs(pen, pose);
  pen.with({ x: -35, y: pose.strikes ? -4 : 14, angle: pose.strikes ? 0.25 : -0.2 }, () => {
    pen.shape("M-5 -6V-46L0 -58L5 -46V-6Z", WHITE);
    pen.limb("M-10 -4H10M0 -4V8", IRON, 5);
  });
  pen.with({ x: -4, y: -10 }, () => drawHead(pen, pose));
  pen.with({ x: pose.strikes ? 35 : 27, y: 17 }, () => {
    pen.shape("M-20 -20L0 -26L20 -20V0Q18 19 0 28Q-18 19 -20 0Z", STEEL);
    pen.fill("M-11 -13L0 -17L11 -13V0Q10 11 0 17Q-10 11 -11 0Z", darker(pose.color));
  });
}

export function scout(pen: Pen, pose: Pose): void {
  pen.fill(oval(0, 46, 20, 6), `${INK}90`);
  pen.with({ y: -6, angle: pose.step === 0 ? 0 : 0.16 }, () => {
    pen.limb("M-40 -20V-4H40V-20", IRON, 5);
    const blade = pose.step > 0 ? 13 : 19;
    pen.shape(oval(-40, -24, blade, 4) + oval(40, -24, blade, 4), WHITE);
    pen.with({ y: 4, scale: 0.85 }, () => drawHead(pen, pose));
  });
}

export function viper(pen: Pen, pose: Pose): void {
  const coil = `M6 0C-22 14 ${34 + 5 * pose.step} 22 18 38C8 46 -30 46 -38 ${28 + 4 * pose.step}`;
  pen.shape("M-47 28Q-58 6 -42 -12Q-42 8 -30 24Z", VENOM);
  pen.limb(coil, pose.color, 16);
  pen.line("M12 20L4 28M14 35L20 44M-4 36V48M-20 34L-24 45", darker(pose.color), 4);
  pen.with({ x: pose.strikes ? 16 : 8, y: -24, scale: 0.88, angle: pose.strikes ? 0.2 : 0 }, () => {
    pen.shape("M-12 22L-7 42L0 22ZM8 22L14 42L20 22Z", VENOM);
    drawHead(pen, pose);
  });
}

function cannon(pen: Pen, length: number): void {
  pen.shape(box(0, -9, length, 18, 3), STEEL);
  pen.shape(box(length - 10, -12, 12, 24, 3), IRON);
}

export function turret(pen: Pen, pose: Pose): void {
  pen.with({ x: -2, y: -8, angle: -0.6 }, () => cannon(pen, pose.strikes ? 50 : 62));
  pen.with({ x: -7, y: -9 }, () => drawHead(pen, pose));
  pen.shape("M-44 46V20H-30V27H-20V20H-7V27H7V20H20V27H30V20H44V46Z", IRON);
  pen.line("M-36 38H36", pose.color, 6);
}

export function ttm(pen: Pen, pose: Pose): void {
  pen.with({ x: -10, y: 8, flipX: true }, () => cannon(pen, 38));
  pen.with({ x: 8, y: -7 + pose.step }, () => drawHead(pen, pose));
  pen.shape(box(-46, 22, 92, 24, 12), IRON);
  pen.fill([-32, -11, 11, 32].map((x) => oval(x + pose.step, 34, 7)).join(""), STEEL);
}

/** How far below an archon's middle its badge goes, in sizes. */
export const CHEST = 0.29;

/** It has a halo and a staff, since a crown marks whoever leads. */
export function archon(pen: Pen, pose: Pose): void {
  const hem = 4 * pose.step;
  const gold = pose.team === "neutral" ? STEEL : GOLD;
  pen.shape(`M-20 0H20L${40 + hem} 48Q0 56 ${-40 + hem} 48Z`, darker(pose.color));
  pen.shape(box(-21, 6, 42, 43, 10), pose.color);
  pen.limb(`M44 -22L${42 + hem} 48`, gold, 5);
  pen.shape("M44 -46L54 -30L44 -16L34 -30Z", WHITE);
  pen.shape(oval(-31, 14, 11, 9) + oval(35, 14, 11, 9), gold);
  pen.with({ y: -14, scale: 0.88 }, () => drawHead(pen, pose));
  pen.limb(oval(0, -52, 20, 6), gold, 5);
}
