// What was played in a round, worked out from the boards before and after it.
import type { GridScene } from "../../../../shared/games/grid-scene.ts";
import { type Counter, counterAt, countersOf, sizeOf } from "./board.ts";

export type Changes = {
  /** Put on an empty cell. */
  placed: Counter[];
  moved: { from: Counter; to: Counter }[];
  /** Given another seat or label where they stand. */
  turned: { from: Counter; to: Counter }[];
  /** Taken off the board. */
  taken: Counter[];
};

/** On a lower board, pieces that happen to rest on each other say nothing of gravity. */
const LEAST_ROWS_TO_FALL = 4;

const isAlike = (a: Counter, b: Counter | undefined) => a.seat === b?.seat && a.label === b.label;

export function changesOf(previous: GridScene, next: GridScene): Changes {
  const come = new Set(countersOf(next).filter((counter) => !isAlike(counter, counterAt(previous, counter))));
  const left = new Set(countersOf(previous).filter((counter) => !counterAt(next, counter)));
  const changes: Changes = { placed: [], moved: [], turned: [], taken: [] };
  for (const move of likelyMoves([...left], [...come])) {
    if (!left.has(move.from) || !come.has(move.to)) continue;
    left.delete(move.from);
    come.delete(move.to);
    changes.moved.push(move);
    const captured = counterAt(previous, move.to);
    if (captured) changes.taken.push(captured);
  }
  for (const to of come) {
    const from = counterAt(previous, to);
    if (from) changes.turned.push({ from, to });
    else changes.placed.push(to);
  }
  changes.taken.push(...left);
  return changes;
}

/** The likeliest first: those that keep their label, and then the shortest. A seat's piece may be crowned as it moves. */
function likelyMoves(left: Counter[], come: Counter[]): Changes["moved"] {
  const moves = left.flatMap((from) =>
    come
      .filter((to) => to.seat === from.seat && (to.seat !== null || to.label === from.label))
      .map((to) => ({ from, to, relabels: +(from.label !== to.label), way: Math.hypot(to.x - from.x, to.y - from.y) })),
  );
  return moves.sort((a, b) => a.relabels - b.relabels || a.way - b.way).map(({ from, to }) => ({ from, to }));
}

/** Whether every piece rests on another or on the bottom row, as in Connect Four. */
export function isStacked(scene: GridScene): boolean {
  const { height } = sizeOf(scene);
  const rests = ({ x, y }: Counter) => y === height - 1 || counterAt(scene, { x, y: y + 1 });
  return height >= LEAST_ROWS_TO_FALL && countersOf(scene).every(rests);
}
