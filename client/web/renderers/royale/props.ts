import { box, oval, type Pen, SPARKLE, WHITE } from "../pen.ts";

export const HEALING = "#9FE8BE";

export function drawMedkit(pen: Pen): void {
  pen.limb("M-11 -20V-29H11V-20", "#A3AEC2", 4);
  pen.shape(box(-33, -20, 66, 50, 9), "#DDE6EA");
  pen.line("M-13 5H13M0 -8V18", "#2E8B62", 10);
  pen.with({ x: 35, y: -26, scale: 0.36 }, () => pen.shape(SPARKLE, WHITE));
}

const BUSH = oval(-24, 10, 23) + oval(24, 10, 23) + oval(0, 20, 24) + oval(-13, -16, 23) + oval(15, -14, 22);
const LEAVES = "M-24 -18Q-19 -30 -7 -28M10 -22Q20 -26 26 -16M-35 10Q-31 0 -21 1M-9 16Q0 6 10 15M21 4Q31 1 35 11";

export function drawBush(pen: Pen): void {
  pen.shape(BUSH, "#33584A");
  pen.line(LEAVES, "#54836B", 5);
}
