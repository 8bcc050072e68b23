import type { FrameBuffer } from "../frame-buffer.ts";
import { leaderOf } from "../standings.ts";
import { sampledFrames } from "./series.ts";

const MOST_OF_THE_GAME = 4;
const MISSES = ["late", "absent", "invalid"];

type Row = { label: string; bySeat: number[] };

export const scoreLabelOf = ({ renderer: { scoreLabel } }: FrameBuffer, scene: unknown) =>
  typeof scoreLabel === "string" ? scoreLabel : scoreLabel(scene);

/** What a whole match came to for each seat: the score, and those other figures that are not all 0. */
export function figuresOf(buffer: FrameBuffer): Row[] {
  if (buffer.head < 1 || buffer.loaded <= buffer.head) return [];
  const frames = sampledFrames(buffer, buffer.head, 1);
  const { scene, standings } = frames.at(-1)!;
  const [led, missed] = [standings.map(() => 0), standings.map(() => 0)];
  for (const frame of frames.slice(1)) {
    const leader = leaderOf(frame);
    if (leader !== undefined) led[leader]!++;
    for (const [seat, { status }] of frame.receipts.entries()) missed[seat]! += +MISSES.includes(status);
  }
  const totals = buffer.renderer.totals?.(frames) ?? [{ label: "rounds in the lead", bySeat: led }];
  const others = [...totals.slice(0, MOST_OF_THE_GAME), { label: "turns missed", bySeat: missed }];
  return [
    { label: scoreLabelOf(buffer, scene), bySeat: standings.map(({ score }) => score) },
    ...others.filter(({ bySeat }) => bySeat.some((figure) => figure !== 0)),
  ];
}
