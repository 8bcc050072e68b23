// Small plug-ins with turns and no renderer.
import { scratch } from "./cli.ts";

/** `play(board, seat, action)` changes the board and returns the feed's text, or nothing for an action that is not legal. */
const gameOf = ({ name, cell = "z.int()", board, action, play, actions, rounds = 12, turns = true }) => `
import { checksumOf, defineGame, ranksOf, soleWinner, z } from "ringside/game";
const scene = z.object({ board: z.array(z.array(${cell}.nullable())), round: z.int() });
const grid = (width, height, at = () => null) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)));
const copy = (state) => JSON.parse(JSON.stringify(state));
const counts = ({ board }) => [0, 1].map((seat) => board.flat().filter((cell) => (cell?.seat ?? cell) === seat).length);
const play = ${play};
export default defineGame({
  name: "${name}", title: "${name}", summary: "A board game.", version: 1,
  seats: { min: 2, max: 2, usual: 2 }, clock: { deadlineMs: 500, bankMs: 0, tickMs: 300 }, hiddenInformation: false,
  options: z.strictObject({}), viewSchema: scene, sceneSchema: scene, actionSchema: ${action},
  eventSchema: z.object({ seat: z.int(), text: z.string() }),
  start: () => ({ board: ${board}, round: 0 }),
  setup: () => ({}), view: copy, scene: copy, roundLimit: () => ${rounds},
  ${turns ? "toMove: ({ round }) => [round % 2]," : ""}
  step(state, actions) {
    const seat = state.round++ % 2;
    if (actions[seat] === null) return { events: [] };
    const text = play(state.board, seat, actions[seat]);
    return text ? { events: [{ seat, text }] } : { events: [], faults: [{ seat, kind: "invalid", message: "Not there." }] };
  },
  standings: (state) => counts(state).map((score) => ({ score, out: null })),
  outcome(state) {
    const ranks = ranksOf(counts(state), (a, b) => b - a);
    return state.round < ${rounds} ? null : { reason: "time-is-up", winner: soleWinner(ranks), ranks };
  },
  digest: (state) => checksumOf(JSON.stringify(state)),
  ${actions ? `model: { imagine: ({ view }) => view, actions: ${actions} },` : ""}
});`;

const BY_MODEL = `export default {
  first: { act: (_, { model, seat }) => model().actions(seat)[0] },
  any: { act: (_, { model, seat, random }) => model().actions(seat).toSorted(() => random() - 0.5)[0] },
};`;

const GAMES = {
  /** Discs fall down columns. */
  drops: {
    board: "grid(7, 6)",
    action: "z.int().min(0).max(6)",
    actions: "({ board }) => [...board[0].keys()].filter((x) => board[0][x] === null)",
    play: `(board, seat, x) => {
      const row = board.findLast((row) => row[x] === null);
      if (row) row[x] = seat;
      return row && "drops in " + x;
    }`,
  },
  /** A stone turns its neighbours over. It has no model. */
  flips: {
    board: "grid(19, 19)",
    action: "z.object({ x: z.int().min(0).max(18), y: z.int().min(0).max(18) })",
    play: `(board, seat, { x, y }) => {
      if (board[y][x] !== null) return;
      board[y][x] = seat;
      for (const near of [x - 1, x + 1]) if (board[y][near] === 1 - seat) board[y][near] = seat;
      return "plays " + x + ", " + y;
    }`,
    bots: "export default { rows: { act: (_, { round }) => ({ x: round % 19, y: (round * 7) % 19 }) } };",
  },
  /** Lettered pieces step diagonally, round a rock. */
  steps: {
    cell: "z.object({ seat: z.int().nullable(), label: z.string() })",
    board: `grid(4, 3, (x, y) => y === 1 ? (x === 3 ? { seat: null, label: "rock" } : null)
      : x % 2 ? null : { seat: y ? 0 : 1, label: x ? "Q" : "" })`,
    action: "z.object({ from: z.array(z.int()), to: z.array(z.int()) })",
    actions: `({ board }, seat) => board.flatMap((row, y) => row.flatMap((cell, x) => cell?.seat !== seat ? [] :
      [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(([dx, dy]) => ({ from: [x, y], to: [x + dx, y + dy] }))
        .filter(({ to: [x, y] }) => board[y]?.[x] === null || board[y]?.[x]?.seat === 1 - seat)))`,
    play: `(board, seat, { from, to }) => {
      [board[to[1]][to[0]], board[from[1]][from[0]]] = [board[from[1]][from[0]], null];
      return "steps to " + to;
    }`,
  },
};

/** The folder of one of these games, with some `changes` to it, which may include its `bots` and other `files`. */
export function boardGame(name, changes = {}) {
  const { bots = BY_MODEL, files, ...game } = { name, ...GAMES[name], ...changes };
  return scratch({ "game.js": gameOf(game), "bots.js": bots, ...files });
}
