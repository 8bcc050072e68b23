import { BLOCKING_RUBBLE } from "../formulas.ts";
import { DIRECTIONS, distance, indexOf, neighbour, type Square, STEPS, squareAt } from "../geometry.ts";
import type { MapDraft } from "./draft.ts";

/** Each lays the rubble of one style of map. */
export const LANDSCAPES = {
  open(draft: MapDraft) {
    heaps(draft, draft.countAt(170));
  },
  walled(draft: MapDraft) {
    heaps(draft, draft.countAt(600));
    for (let count = draft.countAt(330); count > 0; count--) enclosure(draft);
  },
  mazy: maze,
};

export type Style = keyof typeof LANDSCAPES;

/** Mounds that block in the middle and only slow at the rim. */
function heaps(draft: MapDraft, count: number): void {
  for (; count > 0; count--) {
    const centre = draft.anySquare();
    const radius = draft.between(2, 13);
    const peak = draft.random.pick([90, 160, 300, 600]);
    for (const square of draft.disc(centre, radius)) {
      const share = 1 - distance(centre, square) / (radius + 1);
      draft.set("rubble", square, Math.round(peak * share * (0.7 + 0.3 * draft.random.next())));
    }
  }
}

/** Up to four walls round a yard, each with a gate. */
function enclosure(draft: MapDraft): void {
  const { x, y } = draft.anySquare();
  const [across, down] = [draft.between(4, 8), draft.between(4, 8)];
  const rubble = draft.random.pick([200, 500, 1000, 5000]);
  const wall = (reach: number, squareOf: (offset: number) => Square) => {
    if (draft.random.below(4) === 0) return;
    const gate = draft.between(2 - reach, reach - 2);
    for (let offset = -reach; offset <= reach; offset++) {
      draft.set("rubble", squareOf(offset), Math.abs(offset - gate) <= 1 ? 0 : rubble);
    }
  };
  for (const side of [-1, 1]) {
    wall(across, (offset) => ({ x: x + offset, y: y + side * down }));
    wall(down, (offset) => ({ x: x + side * across, y: y + offset }));
  }
}

/** From each post of a lattice, a wall runs to one of the next posts. */
function maze(draft: MapDraft): void {
  const pitch = draft.between(4, 6);
  const rubble = draft.random.pick([400, 1000, 5000]);
  // A lattice about the middle is its own image under every symmetry.
  const postsAlong = (side: number) => {
    const half = [];
    for (let at = Math.floor((side - 1 - pitch) / 2); at > 0; at -= pitch) half.unshift(at);
    return [...half, ...half.map((at) => side - 1 - at).reverse()];
  };
  const [columns, rows] = [postsAlong(draft.width), postsAlong(draft.height)];
  for (const y of rows) {
    for (const x of columns) {
      let square = { x, y };
      if (indexOf(draft, square) > indexOf(draft, draft.imageOf(square))) continue;
      const direction = draft.random.pick(["N", "E", "S", "W"] as const);
      for (let length = 0; length <= pitch; length++, square = neighbour(square, direction)) {
        draft.set("rubble", square, rubble);
      }
    }
  }
}

/** Opens a way on foot from the first robot to every archon and den, through as few blocked squares as it can. */
export function connect(draft: MapDraft): void {
  const { width, height } = draft;
  const steps = DIRECTIONS.map((direction) => STEPS[direction]);
  const start = indexOf(draft, draft.robots[0]!);
  const cameFrom = new Int32Array(draft.rubble.length).fill(-1);
  cameFrom[start] = start;
  for (let reached = [start], blocked: number[] = []; reached.length > 0; reached = blocked, blocked = []) {
    for (const index of reached) {
      const x = index % width;
      const y = (index - x) / width;
      for (let i = 0; i < steps.length; i++) {
        const column = x + steps[i]!.x;
        const row = y + steps[i]!.y;
        const next = row * width + column;
        if (column < 0 || column >= width || row < 0 || row >= height || cameFrom[next] !== -1) continue;
        cameFrom[next] = index;
        (draft.rubble[next]! < BLOCKING_RUBBLE ? reached : blocked).push(next);
      }
    }
  }
  for (const robot of draft.robots.filter(({ type }) => type === "archon" || type === "den")) {
    for (let index = indexOf(draft, robot); index !== start; index = cameFrom[index]!) {
      if (draft.rubble[index]! >= BLOCKING_RUBBLE) draft.set("rubble", squareAt(draft, index), 0);
    }
  }
}
