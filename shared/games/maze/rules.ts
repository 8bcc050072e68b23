import { checksumOf } from "../../hash.ts";
import { ranksOf, soleWinner } from "../../ranks.ts";
import type { Outcome } from "../game.ts";
import { type Cell, cellsOf, FLOOR, isOpen, RICE, STEPS } from "./grid.ts";
import type { Action, Event, Mouse } from "./schemas.ts";

/** Every number of mice up to 16 divides this, so shares are whole numbers and equal scores tie exactly. */
export const CRUMBS_A_GRAIN = 720_720;

/** Views and scenes hold `grid`, its rows, `mice` and each mouse, so these are replaced and never changed. */
export type State = {
  round: number;
  rounds: number;
  grid: number[][];
  mice: Mouse[];
  /** By seat. */
  crumbs: number[];
  riceLeft: number;
  /** Stands for `grid` in the digest, and is renewed as grains go. */
  gridSum: string;
};

export function begin(grid: number[][], starts: Cell[], rounds: number): State {
  return {
    round: 0,
    rounds,
    grid,
    mice: starts.map(({ x, y }, seat) => ({ seat, x, y, score: 0 })),
    crumbs: starts.map(() => 0),
    riceLeft: cellsOf(grid, RICE).length,
    gridSum: checksumOf(grid.join(";")),
  };
}

export function playRound(state: State, actions: readonly (Action | null)[]): Event[] {
  const events: Event[] = [];
  state.mice = state.mice.map((mouse) => walk(state, mouse, actions[mouse.seat], events));
  eat(state, actions, events);
  state.round++;
  return events;
}

function walk({ grid }: State, mouse: Mouse, action: Action | null | undefined, events: Event[]): Mouse {
  if (!action || !(action in STEPS)) return mouse;
  const step = STEPS[action as keyof typeof STEPS];
  const x = mouse.x + step.x;
  const y = mouse.y + step.y;
  if (isOpen(grid, x, y)) return { seat: mouse.seat, x, y, score: mouse.score };
  events.push({ type: "bump", seats: [mouse.seat], x, y });
  return mouse;
}

function eat(state: State, actions: readonly (Action | null)[], events: Event[]): void {
  const eaters = state.mice.filter(({ seat }) => actions[seat] === "EAT");
  for (const { x, y } of eaters) {
    if (state.grid[y]![x] !== RICE) continue;
    const sharers = eaters.filter((mouse) => mouse.x === x && mouse.y === y);
    for (const mouse of sharers) {
      state.crumbs[mouse.seat]! += CRUMBS_A_GRAIN / sharers.length;
      state.mice[mouse.seat] = { ...mouse, score: state.crumbs[mouse.seat]! / CRUMBS_A_GRAIN };
    }
    state.grid = state.grid.with(y, state.grid[y]!.with(x, FLOOR));
    state.gridSum = checksumOf(`${state.gridSum} ${x} ${y}`);
    state.riceLeft--;
    events.push({ type: "eat", seats: sharers.map(({ seat }) => seat), x, y });
  }
}

export function outcome({ round, rounds, riceLeft, crumbs }: State): Outcome | null {
  if (riceLeft > 0 && round < rounds) return null;
  const ranks = ranksOf(crumbs, (a, b) => b - a);
  return { reason: riceLeft === 0 ? "rice-gone" : "round-limit", winner: soleWinner(ranks), ranks };
}

export function digest({ round, gridSum, mice, crumbs }: State): string {
  let text = `${round} ${gridSum}`;
  for (const { seat, x, y } of mice) text += ` ${x} ${y} ${crumbs[seat]}`;
  return checksumOf(text);
}
