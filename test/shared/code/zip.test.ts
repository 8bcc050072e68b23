import fc from "fast-check";
import { expect, test } from "vitest";
import { CODE_LIMIT } from "../../../shared/code/limits.ts";
import { readZip } from "../../../shared/code/zip.ts";
import { InputError } from "../../../shared/errors.ts";
import { bytes, entryAt, LINK, zipOf } from "../../support/zip.ts";

const texts = (zip) => Object.fromEntries(readZip(zip).map(([path, file]) => [path, Buffer.from(file).toString()]));

/** The zip, with a 32-bit field of one entry changed. */
function edited(files, field, value, index = 0) {
  const zip = zipOf(files);
  zip.writeUInt32LE(value, entryAt(zip, index) + field);
  return zip;
}
const [FLAGS_AND_METHOD, CRC, SIZE, OFFSET] = [8, 16, 24, 42];

/** The zip of one file, with these bytes as its name in the directory. */
function named(name, options = {}) {
  const zip = zipOf({ ["x".repeat(name.length)]: ["text", options] });
  zip.set(name, entryAt(zip) + 46);
  return zip;
}

/** The same zip with the end that one of very many entries has. */
function withZip64End(zip, count) {
  const end = Buffer.alloc(56 + 20);
  end.writeUInt32LE(0x06064b50, 0);
  end.writeBigUInt64LE(BigInt(count), 32);
  end.writeBigUInt64LE(BigInt(entryAt(zip)), 48);
  end.writeUInt32LE(0x07064b50, 56);
  end.writeBigUInt64LE(BigInt(zip.length - 22), 64);
  return Buffer.concat([zip.subarray(0, -22), end, zip.subarray(-22).fill(0xff, 4, 20)]);
}

test("folders, backslashes, stored and empty files, a comment and a zip64 end are all read", () => {
  const zip = zipOf({ "a/": "", "a\\b\\": "", "a\\b\\c.py": "deflated", "a/d": ["stored", { level: 0 }], empty: "" });
  const files = { "a/b/c.py": "deflated", "a/d": "stored", empty: "" };
  expect(texts(Buffer.concat([zip, bytes("A comment.")]))).toEqual(files);
  expect(texts(withZip64End(zip, 5))).toEqual(files);
});

test.each([
  ["macOS, with the accent apart", named(bytes("cafe\u0301")), "café"],
  ["Windows, in code page 437", named([0x63, 0x61, 0x66, 0x82]), "café"],
  ["7-Zip, with a field for Unicode", named([0xac], { extra: { 28789: bytes("\x01sum.мышь") } }), "мышь"],
])("a name from %s is read", (_, zip, name) => expect(texts(zip)).toEqual({ [name]: "text" }));

test("junk is not inflated or counted, and may be a link", () => {
  const files = { "node_modules/huge": "x", "env/pyvenv.cfg": "", "env/bin/python": ["/usr/bin", LINK], "bot.py": "1" };
  expect(texts(edited(files, SIZE, 2 ** 31))).toEqual({ "bot.py": "1" });
});

const ZEROS = new Uint8Array(2 ** 20);

test.each([
  ["a bomb", edited({ a: ZEROS }, SIZE, 2 ** 30), "1,024 MB, over the limit of 16 MB. The largest is a"],
  ["a bomb that says it is small", edited({ a: ZEROS }, SIZE, 10), '"a" is larger than the zip says'],
  ["entries that overlap", edited({ a: ZEROS, b: ZEROS }, OFFSET, 0, 1), "overlap"],
  ["very many entries", withZip64End(zipOf({ a: "" }), 200_001), "more entries than the limit of 200,000"],
  ["a link", zipOf({ "bot.py": ["/etc/passwd", LINK] }), '"bot.py" is a link'],
  ["encryption", edited({ a: "text" }, FLAGS_AND_METHOD, 0x80001), "encrypted"],
  ["LZMA", edited({ a: "text" }, FLAGS_AND_METHOD, 14 << 16), "unusual method"],
  ["a path that climbs", zipOf({ ".git/../../a": "" }), "climbs out"],
  ["an absolute path", zipOf({ "/etc/a": "" }), "is absolute"],
  ["a wrong checksum", edited({ a: "text" }, CRC, 1), "damaged"],
  ["less than it says", edited({ a: "text" }, SIZE, 5), "damaged"],
  ["no end", zipOf({ a: "text" }).subarray(0, -10), "cut short"],
  ["another format", bytes("Rar!, renamed"), "not a zip"],
])("a zip with %s is refused", (_, zip, cause) => expect(() => readZip(zip)).toThrow(cause));

const anyFiles = fc.dictionary(
  fc.stringMatching(/^[a-cé]{1,3}(\/[a-c]{1,3})?$/),
  fc.tuple(
    fc.oneof(
      fc.uint8Array(),
      fc.tuple(fc.string(), fc.nat(3000)).map(([text, times]) => bytes(text.repeat(times))),
    ),
    fc.record({ level: fc.constantFrom(0, 1, 9) }),
  ),
  { minKeys: 1, maxKeys: 4 },
);

test("any zip gives its files, and any damage to it gives a refusal or only bytes that were in it", () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), { minLength: 1 });
  const hex = (file) => Buffer.from(file).toString("hex");
  let refusals = 0;
  const property = fc.property(anyFiles, fc.array(changes, { minLength: 8, maxLength: 8 }), (files, damages) => {
    const zip = zipOf(files);
    const contents = Object.entries(files).map(([path, [file]]) => [path, hex(file)]);
    expect(readZip(zip).map(([path, file]) => [path, hex(file)])).toEqual(contents);
    for (const damage of damages) {
      const copy = Buffer.from(zip);
      for (const [at, byte] of damage.slice(0, 3)) copy[at % copy.length] = byte;
      try {
        for (const [path, file] of readZip(copy)) {
          expect(path).not.toMatch(/^\/|(^|\/)\.\.(\/|$)|\\/);
          expect(file.length).toBeLessThanOrEqual(CODE_LIMIT);
          expect(contents.map(([, kept]) => kept)).toContain(hex(file));
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusals++;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(refusals).toBeGreaterThan(500);
});
