// `ringside test-game FOLDER` runs this, and any other file in the folder whose name ends in .test.ts.
import assert from "node:assert/strict";
import { test } from "node:test";
import game, { type Action } from "./game.ts";

/** Plays these moves from the start, each for the seat whose turn it is. */
function play(...moves: (Action | null)[]) {
  const state = game.start({ seed: "test", seats: 2, options: game.options.parse({}), map: undefined });
  const steps = moves.map((move) => {
    const actions = [0, 1].map((seat) => (game.toMove?.(state).includes(seat) ? move : null));
    return game.step(state, actions);
  });
  const rows = game.scene(state).board.map((row) => row.map((seat) => seat ?? ".").join(""));
  return { rows, outcome: game.outcome(state), faults: steps.flatMap((step) => step.faults ?? []) };
}

test("the seats take turns, and a piece falls as far as it can", () => {
  const { rows, outcome } = play(3, 3, 4);
  assert.deepEqual(rows.slice(-3), [".......", "...1...", "...00.."]);
  assert.equal(outcome, null);
});

for (const [line, moves] of Object.entries({
  across: [0, 0, 1, 1, 3, 3, 2],
  down: [6, 0, 6, 0, 6, 0, 6],
  "up to the right": [0, 1, 1, 2, 2, 3, 2, 3, 3, 6, 3],
  "up to the left": [6, 5, 5, 4, 4, 3, 4, 3, 3, 0, 3],
})) {
  test(`four in a line ${line} win`, () => {
    assert.equal(play(...moves.slice(0, -1)).outcome, null);
    assert.deepEqual(play(...moves).outcome, { reason: "four-in-a-line", winner: 0, ranks: [1, 2] });
  });
}

test("a full board with no line is a draw", () => {
  const moves = [..."010101101010232323323232454545545454666666"].map(Number);
  assert.deepEqual(play(...moves).outcome, { reason: "board-full", winner: null, ranks: [1, 1] });
});

test("a missed move loses", () => {
  assert.deepEqual(play(3, null).outcome, { reason: "forfeit", winner: 0, ranks: [1, 2] });
});

test("a move into a full column loses, and the bot is told why", () => {
  const { outcome, faults } = play(0, 0, 0, 0, 0, 0, 0);
  assert.deepEqual(outcome, { reason: "forfeit", winner: 1, ranks: [2, 1] });
  assert.deepEqual(faults, [{ seat: 0, kind: "invalid", message: "Column 0 is full." }]);
});
