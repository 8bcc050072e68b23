// A team's shape is the head of all its figures: the first seat's circle, the second's triangle, a neutral's square
// and the zombies' bitten skull. From afar, the head alone stands for the figure.
import type { Team } from "../../../../shared/games/zombies/robots.ts";
import { blend, box, INK, oval, type Pen, WHITE } from "../pen.ts";

/** `step` is -1 or 1 while it walks, and otherwise 0. `strikes` is the height of an attack. All face right. */
export type Pose = { team: Team; color: string; step: number; strikes: boolean };

export const darker = (color: string) => blend(color, INK, 0.35);

const HULLS: Record<Team, string> = {
  A: oval(0, 0, 30),
  B: "M-4 -37Q0 -43 4 -37L36 20Q39 27 31 27H-31Q-39 27 -36 20Z",
  neutral: box(-27, -27, 54, 54, 7),
  zombie: "M-29 -4Q-31 -27 -12 -30L-6 -19L2 -29L9 -20L15 -29Q32 -24 30 -2Q30 10 20 14V29H-16V14Q-28 10 -29 -4Z",
};

export function drawHead(pen: Pen, { team, color, strikes }: Pose): void {
  pen.shape(HULLS[team], color);
  if (team === "zombie") return drawZombieFace(pen, strikes);
  const glint = team === "B" ? "M-10 -12L-2 -26" : "M-19 -14Q-15 -21 -7 -23";
  pen.line(glint, blend(color, WHITE, 0.6), 4.5);
  pen.with({ x: team === "B" ? 1 : 4, y: team === "B" ? 10 : 2 }, () => {
    pen.fill(box(-19, -10, 38, 20, 9), INK);
    if (team === "neutral") pen.line("M-12 1H-5M5 1H12", color, 4);
    else pen.line(strikes ? "M-11 -3L-5 2M12 -3L6 2" : "M-7 -2V2M9 -2V2", WHITE, strikes ? 5 : 7);
  });
}

function drawZombieFace(pen: Pen, bites: boolean): void {
  pen.fill(oval(-11, -3, 10) + oval(15, -3, 11.5), INK);
  pen.fill(oval(-10, -2, 3.5) + oval(16, -3, 6), "#FFF6C9");
  pen.fill(`M-9 14L-3 19L2 14L8 19L14 14V${bites ? 28 : 23}H-9Z`, INK);
}

/** With no detail but what tells the teams apart. */
export function drawToken(pen: Pen, { team, color }: Pose): void {
  pen.with({ scale: 1.5 }, () => {
    pen.shape(HULLS[team], color);
    if (team === "zombie") pen.fill(oval(-12, -2, 10) + oval(13, -2, 10), INK);
  });
}
