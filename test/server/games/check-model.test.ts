import { join } from "node:path";
import { expect, test } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { InputError } from "../../../shared/errors.ts";
import { scratch } from "../../support/cli.ts";
import { NIM } from "../../support/nim.ts";
import { connectFour, edit } from "../../support/own-game.ts";

test.each([
  ["imagine:", "imagin:", /default\.model\.imagine is missing, but must be a function/],
  ["sticks: view.sticks }", "sticks: 13 }", /own view, but view\.sticks differs in round 1, for seat 1\.$/],
  ["mover: view.mover,", "mover: view.mover.a.b,", /game\.js, line \d+: Cannot read properties of undefined/],
  ["toMove: ({ mover }) => [mover]", "toMove: ({ mover }) => mover", /toMove\(\) is 0, but must be a list/],
  ["toMove: ({ mover }) => [mover]", "toMove: () => [2]", /toMove\(\)\[0\] is 2/],
  ["[1, 2, 3].slice", "[1, 2, 4].slice", /model\.actions\(\)\[2\] is 4, but must be at most 3/],
  ["    actions: (", "clone: (state) => ({ ...state }), actions: (", /step\(\) changed the original of a clone/],
  [
    "    actions: (",
    "clone: ({ mover }) => ({ mover, pile: { sticks: 99 } }), actions: (",
    /A clone played a round differently/,
  ],
  ["state.mover = 1", "if (actions[state.mover]) state.luck = Math.random(); state.mover = 1", /two different matches/],
  ["view.mover, secret", 'view.mover, random: createRandom(seed, ""), secret', /holds a function, such as a Random/],
])("a game with %s changed to %s is refused in one line", async (before, after, cause) => {
  const folder = scratch({ ...NIM, "nim/game.js": NIM["nim/game.js"].replace(before, after) });
  const refusal = await Catalog.load([join(folder, "nim")], "nim").catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message.split("\n")).toEqual([expect.stringMatching(cause)]);
});

test.each(["view", "scene"])("a %s that only a real move changes is refused", async (member) => {
  const folder = await connectFour();
  edit(folder, "game.ts", `${member}: ({ board }) => ({ board: copyOf(board)`, `${member}: ({ board }) => ({ board`);
  await expect(Catalog.load([folder], "")).rejects.toThrow(/changed a view or scene that was already returned/);
});
