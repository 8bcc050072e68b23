import { FLOOR, RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { begin } from "../../../../shared/games/maze/rules.ts";

export const start = (seed, seats, options = {}, map = undefined) =>
  maze.start({ seed: String(seed), seats, options: maze.options.parse(options), map });

export const dedent = (drawing) => drawing.trim().replace(/\n +/g, "\n");

/** A match on a drawn board: `#` is a wall, `*` rice, `A` seat 0, `B` seat 1 and so on, in lower case when on rice. */
export function match(drawing, rounds = 300) {
  const rows = dedent(drawing)
    .split("\n")
    .map((line) => line.split(" "));
  const kindOf = (sign) => (sign === "#" ? WALL : /[*a-z]/.test(sign) ? RICE : FLOOR);
  const starts = rows
    .flatMap((row, y) => row.flatMap((sign, x) => (sign.match(/[a-z]/gi) ?? []).map((letter) => ({ letter, x, y }))))
    .sort((a, b) => a.letter.localeCompare(b.letter));
  const state = begin(
    rows.map((row) => row.map(kindOf)),
    starts,
    rounds,
  );
  return {
    state,
    play: (...actions) => maze.step(state, actions),
    view: (seat) => maze.view(state, seat),
    board: () => formatBoard(state),
    scores: () => maze.standings(state).map(({ score }) => score),
    outcome: () => maze.outcome(state),
  };
}

function formatBoard({ grid, mice }) {
  const sign = (kind, x, y) =>
    mice
      .filter((mouse) => mouse.x === x && mouse.y === y)
      .map(({ seat }) => String.fromCharCode((kind === RICE ? 97 : 65) + seat))
      .join("") || ".#*"[kind];
  return grid.map((row, y) => row.map((kind, x) => sign(kind, x, y)).join(" ")).join("\n");
}
