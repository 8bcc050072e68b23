import type { ModelRules } from "../game.ts";
import { isOpen, RICE, STEPS } from "./grid.ts";
import { begin, CRUMBS_A_GRAIN, type State } from "./rules.ts";
import type { Action, Setup, View } from "./schemas.ts";

const MOVES = Object.entries(STEPS).map(([move, { x, y }]) => ({ move: move as Action, x, y }));

/** A mouse sees all that there is, so nothing is guessed. */
export const model: ModelRules<State, View, Action> = {
  imagine({ seat, round, setup, view: { x, y, score, maze, others } }) {
    const mice = others.toSpliced(seat, 0, { seat, x, y, score });
    const crumbs = mice.map((mouse) => Math.round(mouse.score * CRUMBS_A_GRAIN));
    return { ...begin(maze, mice, (setup as Setup).rounds), round, mice, crumbs };
  },
  actions({ grid, mice }, seat) {
    const { x, y } = mice[seat]!;
    const actions: Action[] = grid[y]![x] === RICE ? ["EAT"] : [];
    for (const step of MOVES) if (isOpen(grid, x + step.x, y + step.y)) actions.push(step.move);
    actions.push("SLEEP");
    return actions;
  },
  clone: (state) => ({ ...state, crumbs: state.crumbs.slice() }),
};
