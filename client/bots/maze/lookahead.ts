import { type Model, maze } from "ringside";

/** How many grains are tried, and how many futures are played for all of them together. */
const CHOICES = 6;
const FUTURES = 30;
/** How far a future is played, and how much less each round of it counts than the one before. */
const ROUNDS = 80;
const FADE = 0.96;
/**
 * The most work in a turn, in cells that are looked at. It covers one search of the largest maze, and keeps within the sandbox's budget. A clock would
 * not do, as a house bot must play the same everywhere.
 */
const WORK = 50_000;
const WORK_OF_A_MOVE = 4;

export type Route = { target: maze.Cell; moves: maze.Move[] };
type Mouse = maze.Cell & { seat: number };

export const hasRice = (grid: maze.View["maze"], { x, y }: maze.Cell) => grid[y]![x] === maze.RICE;

/** One turn's search. In each future it takes one first route, and from there all mice go for the nearest rice. */
export class Lookahead {
  readonly #now: Model<maze.View, maze.Action>;
  readonly #seat: number;
  readonly #random: () => number;
  #workLeft = WORK;

  constructor(now: Model<maze.View, maze.Action>, seat: number, random: () => number) {
    this.#now = now;
    this.#seat = seat;
    this.#random = random;
  }

  bestRoute(): Route {
    const choices = this.#choices();
    let worths = choices.map(() => 0);
    for (let played = choices.length; choices.length > 1 && played <= FUTURES; played += choices.length) {
      // The same dice settle ties for every choice, so that they differ by merit and not by luck.
      const dice = Array.from({ length: 31 }, this.#random);
      const more = choices.map((route, at) => worths[at]! + this.#worthOf(route, dice));
      if (this.#workLeft < 0) break;
      worths = more;
    }
    return choices[worths.indexOf(Math.max(...worths))]!;
  }

  /** The nearest grains that can be reached without passing another, nearest first. */
  #choices(): Route[] {
    const view = this.#now.view(this.#seat);
    const routes: Route[] = [];
    const isTaken = ({ x, y }: maze.Cell) => routes.some(({ target }) => target.x === x && target.y === y);
    while (routes.length < CHOICES) {
      const route = this.#nearest(view.maze, view, { random: this.#random, avoid: isTaken });
      if (!route) break;
      routes.push(route);
    }
    return routes;
  }

  /** The rice that it gains on the average rival, the sooner the better. */
  #worthOf({ target, moves }: Route, dice: number[]): number {
    const future = this.#now.clone();
    const routes: (Route | null)[] = [];
    routes[this.#seat] = { target, moves: [...moves] };
    let view = future.view(this.#seat);
    let worth = 0;
    for (let round = 0, weight = 1; round < ROUNDS && this.#workLeft >= 0 && !future.outcome(); round++) {
      const actions: (maze.Action | undefined)[] = [];
      for (const mouse of [{ seat: this.#seat, x: view.x, y: view.y }, ...view.others]) {
        actions[mouse.seat] = this.#greedily(view.maze, mouse, routes, dice);
      }
      const before = leadIn(view);
      view = future.step(actions).view(this.#seat);
      worth += weight * (leadIn(view) - before);
      weight *= FADE;
    }
    return worth;
  }

  #greedily(grid: maze.View["maze"], mouse: Mouse, routes: (Route | null)[], dice: number[]): maze.Action | undefined {
    this.#workLeft -= WORK_OF_A_MOVE;
    if (hasRice(grid, mouse)) return "EAT";
    const { seat, x, y } = mouse;
    if (!routes[seat] || !hasRice(grid, routes[seat].target)) {
      routes[seat] = this.#nearest(grid, mouse, { random: () => dice[(x + 7 * y) % dice.length]! });
    }
    return routes[seat]?.moves.shift();
  }

  /** `null` if there is no more rice, or no more work to spend. */
  #nearest(grid: maze.View["maze"], from: maze.Cell, options: Parameters<typeof maze.path>[3]): Route | null {
    let target = from;
    const isGoal = (cell: maze.Cell) => {
      target = cell;
      return --this.#workLeft < 0 || hasRice(grid, cell);
    };
    const moves = maze.path(grid, from, isGoal, options);
    return moves && this.#workLeft >= 0 ? { target: { x: target.x, y: target.y }, moves } : null;
  }
}

function leadIn({ score, others }: maze.View): number {
  let lead = score;
  for (const other of others) lead -= other.score / others.length;
  return lead;
}
