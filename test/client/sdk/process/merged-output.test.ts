import { expect, test } from "vitest";
import { MergedOutput } from "../../../../client/sdk/process/merged-output.ts";
import { AnswerIds } from "../../../../shared/protocol/answer-ids.ts";

/** The seat has a turn in every third round, so that its ids have gaps. */
const STRIDE = 3;

/** By the latest turn sent, from 1: the lines of stderr and the turns of answers that one poll of the pipes reads. */
async function merged(...polls) {
  const [heard, ids] = [[], new AnswerIds()];
  const output = new MergedOutput(
    { log: (line) => heard.push(line), answer: ({ id }) => heard.push((id - 1) / STRIDE + 1) },
    ids,
  );
  for (const [index, poll] of polls.entries()) {
    ids.sent({ id: STRIDE * index + 1, round: STRIDE * index });
    for (const read of poll) {
      if (typeof read === "string") output.stderr(read);
      else output.stdout({ id: STRIDE * (read - 1) + 1 });
    }
    await output.settling;
  }
  return heard;
}

test("what was written before an answer comes before it, though its pipe is read second", async () => {
  expect(await merged([1, "one"], [2, "two"])).toEqual(["one", 1, "two", 2]);
});

test("lines that come together with a late answer are shared out as the bot usually writes them", async () => {
  const heard = await merged(["a1", "b1", 1], ["a2"], ["b2", "a3", "b3", 2, 3]);
  expect(heard).toEqual(["a1", "b1", 1, "a2", "b2", 2, "a3", "b3", 3]);
});

test("a bot that usually writes nothing wrote it all in its late turn", async () => {
  expect(await merged([1], [], [2, 3, "slow"])).toEqual([1, "slow", 2, 3]);
});
