import { expect, test, vi } from "vitest";
import { UnpackedJournals } from "../../../../server/event/replays/unpacked-journals.ts";
import { InputError } from "../../../../shared/errors.ts";
import { encodeReplay } from "../../../../shared/replay/file.ts";
import { recordMatch } from "../../../support/replays.ts";

const { replay } = await recordMatch("maze", ["random", "random"], { options: { rounds: 70 } });
const file = encodeReplay(replay);

test("any range of a replay is read exactly, and all who ask share one unpacking", async () => {
  const [journals, readFile] = [new UnpackedJournals(), vi.fn(() => file)];
  const ranges = [
    [0, 20],
    [19, 41],
    [33, 34],
    [60, 70],
    [0, 70],
  ];
  const read = await Promise.all(ranges.map((range) => journals.entries("a", readFile, ...range)));
  expect(read).toEqual(ranges.map((range) => replay.journal.slice(...range)));
  await journals.entries("a", readFile, 0, 1);
  expect(readFile).toHaveBeenCalledOnce();
});

test("past its bytes it forgets the oldest, but keeps one that is larger than all of them", async () => {
  const journals = new UnpackedJournals(100);
  const unpacked = [];
  for (const id of ["a", "a", "b", "a"]) await journals.entries(id, () => unpacked.push(id) && file, 0, 1);
  expect(unpacked).toEqual(["a", "b", "a"]);
});

test("a damaged replay is refused with the cause, an erased one has no rounds, and the next is read", async () => {
  const journals = new UnpackedJournals();
  const error = await journals.entries("a", () => file.slice(0, 100), 0, 1).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining("cut short")]);
  expect(await journals.entries("a", () => undefined, 0, 1)).toEqual([]);
  expect(await journals.entries("a", () => file, 0, 1)).toEqual(replay.journal.slice(0, 1));
});
