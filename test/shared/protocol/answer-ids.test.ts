import { expect, test } from "vitest";
import { AnswerIds } from "../../../shared/protocol/answer-ids.ts";

/** Sends a turn in each round, and gives what is wrong with the answers that `idsOf(turn)` lists for it. */
function causes(idsOf, { first = 0, rounds = 3 } = {}) {
  const ids = new AnswerIds();
  return Array.from({ length: rounds }, (_, index) => ({ id: first + index + 1, round: first + index })).flatMap(
    (turn) => {
      ids.sent(turn);
      return idsOf(turn).map((id) => ids.mistakeIn(id)?.match(/(?<=which )[^:]*|has no id/)[0] ?? "fine");
    },
  );
}

const thrice = (cause) => [cause, cause, cause];

test.for([
  ["the turn's id", ({ id }) => [id], thrice("fine")],
  ["the turn's id twice", ({ id }) => [id, id], [...thrice("fine"), ...thrice("fine")]],
  ["the id of the turn before, being late", ({ id }) => (id > 1 ? [id - 1] : []), ["fine", "fine"]],
  ["text", ({ id }) => [`${id}`], thrice("is text")],
  ["null", () => [null], thrice("is no number")],
  ["no id", () => [undefined], thrice("has no id")],
  ["the round", ({ round }) => [round], thrice("is the round")],
  ["the next id", ({ id }) => [id + 1], thrice("no turn has had")],
  ["always 1", () => [1], ["fine", "is that of an earlier turn", "is that of an earlier turn"]],
  ["the round, once", ({ id }) => [id > 1 ? id : 0], ["is the round", "fine", "fine"]],
])("a bot answers with %s", ([, idsOf, expected]) => {
  expect(causes(idsOf)).toEqual(expected);
});

test("the round is also known for what it is in a bot that joins in the middle of a match", () => {
  expect(causes(({ round }) => [round], { first: 40 })).toEqual(thrice("is the round"));
});
