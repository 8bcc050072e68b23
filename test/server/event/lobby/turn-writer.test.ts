import fc from "fast-check";
import { expect, test } from "vitest";
import { TurnWriter } from "../../../../server/event/lobby/turn-writer.ts";

test("turns are written as JSON.stringify writes them, whichever fields stay, change, come or go", () => {
  const board = [[1, 2]];
  const value = fc.oneof(fc.constantFrom(board, undefined, 0, -0), fc.jsonValue());
  const view = fc.oneof(fc.dictionary(fc.constantFrom("a", "b", '"', "1", "constructor"), value), fc.jsonValue());
  fc.assert(
    fc.property(fc.array(view), (views) => {
      const writer = new TurnWriter();
      writer.start({ game: "maze" });
      for (const [round, view] of views.entries()) {
        const turn = { type: "turn", id: round + 1, round, deadlineMs: 1000, bankMs: 0, view };
        expect(writer.write(turn)).toBe(JSON.stringify(turn));
      }
    }),
  );
});

test("a plug-in that changes its board in place still has it written as it is", () => {
  const writer = new TurnWriter();
  writer.start({ game: "auction" });
  const turn = { type: "turn", id: 1, round: 0, deadlineMs: 1, bankMs: 0, view: { board: [0, 0] } };
  writer.write(turn);
  turn.view.board[0] = 1;
  expect(JSON.parse(writer.write(turn)).view).toEqual({ board: [1, 0] });
});
