import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../shared/errors.ts";
import { decodeReplay, encodeReplay, REPLAY_LIMIT } from "../../../shared/replay/file.ts";
import { packTable, unpackTable } from "../../../shared/replay/table.ts";
import { atOnce } from "../../../shared/steps.ts";
import { recordMatch } from "../../support/replays.ts";

const { replay } = await recordMatch("maze", ["greedy", "random"], { options: { rounds: 40 }, players: ["Åsa", "李"] });
const bytes = encodeReplay(replay);
const rewritten = (edit) => gzipSync(edit(gunzipSync(bytes).toString()));

test("a replay comes back as it went in", () => {
  expect(decodeReplay(bytes)).toEqual(replay);
});

test("a table holds any JSON", () => {
  const byNumber = fc.dictionary(fc.nat(20).map(String), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(fc.array(fc.oneof(fc.jsonValue({ maxDepth: 3 }), byNumber)), (given) => {
    const values = JSON.parse(JSON.stringify(given));
    const table = JSON.parse(JSON.stringify(atOnce(packTable(values))));
    expect(unpackTable(table, values.length, () => {})).toEqual(values);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  ["empty", new Uint8Array(), "the file is empty"],
  ["text", Buffer.from("hello"), "not a Ringside replay"],
  ["a gzip of something else", gzipSync("hello\n"), "not a Ringside replay"],
  ["cut short", bytes.subarray(0, bytes.length / 2), "cut short"],
  ["edited", rewritten((text) => text.replace("Åsa", "Eve")), "edited"],
  ["edited into nonsense", rewritten((text) => text.replace('"spec"', "spec")), "edited"],
  ["newer", rewritten((text) => text.replace('"version":1', '"version":2')), "format 2, newer than"],
  [
    "huge when unpacked",
    Buffer.concat([bytes, ...Array(REPLAY_LIMIT / 2 ** 20).fill(gzipSync(Buffer.alloc(2 ** 20)))]),
    "unpacks to more than 128 MB",
  ],
])("a file that is %s is refused with the cause", (_, file, cause) => {
  expect(() => decodeReplay(file)).toThrow(
    expect.toSatisfy((error) => error instanceof InputError && error.message.includes(cause), cause),
  );
});

test("wherever a file is cut, it is said to be cut short", () => {
  for (let length = 1; length < bytes.length; length++) {
    expect(() => decodeReplay(bytes.subarray(0, length)), `${length} bytes`).toThrow("cut short");
  }
});

test("a flipped byte is refused, or changes nothing", () => {
  for (let at = 0; at < bytes.length; at += 3) {
    let outcome;
    try {
      outcome = decodeReplay(bytes.with(at, bytes[at] ^ 0x10));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      continue;
    }
    expect(outcome).toEqual(replay);
  }
});
