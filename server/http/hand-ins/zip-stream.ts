import { promisify } from "node:util";
import { crc32, deflateRaw } from "node:zlib";
import { DEFLATED, SIGNATURES, STORED } from "../../../shared/code/zip-directory.ts";
import type { Steps } from "../../../shared/steps.ts";
import { piecesOf } from "../../hashing.ts";
import { inASlice, inSlices } from "../../net/slices.ts";

// fflate cannot write zip64, which a class's hand-ins may need: past 65,535 files or 4 GB, its zips are unreadable.

/** A folder's path ends in "/". No one file may be as large as 4 GB. */
type ZipFile = { path: string; date: Date; bytes: Uint8Array };

type Field = [width: 2 | 4 | 8, value: number];

const [PLAIN_VERSION, ZIP64_VERSION] = [20, 45];
const [MADE_ON_UNIX, UTF8_NAMES] = [3 << 8, 1 << 11];
const [FILE_MODE, FOLDER_MODE, DOS_FOLDER] = [0o100644, 0o40755, 0x10];
/** In place of a number that is in a zip64 record. */
const [MANY, FAR] = [0xffff, 0xffffffff];

const deflate = promisify(deflateRaw);

/** A zip, in pieces. It holds one file at a time, and packs it on another thread. */
export async function* zipOf(files: AsyncIterable<ZipFile> | Iterable<ZipFile>): AsyncGenerator<Uint8Array> {
  /** As text, which takes a fraction of the memory of as many buffers. */
  const directory: string[] = [];
  let offset = 0;
  for await (const { path, date, bytes } of files) {
    const name = Buffer.from(path);
    const { method, data } = await pack(bytes);
    const crc = await inSlices(checksumOf(bytes));
    const about = record(
      [2, UTF8_NAMES],
      [2, method],
      [4, dosTimeOf(date)],
      [4, crc],
      [4, data.length],
      [4, bytes.length],
      [2, name.length],
    );
    const header = Buffer.concat([record([4, SIGNATURES.header], [2, PLAIN_VERSION]), about, record([2, 0]), name]);
    directory.push(entryOf(about, name, offset).toString("latin1"));
    offset += header.length + data.length;
    yield header;
    yield* piecesOf(data);
  }
  let size = 0;
  for (let at = 0; at < directory.length; at += 1000) {
    const piece = await inASlice(() => Buffer.from(directory.slice(at, at + 1000).join(""), "latin1"));
    size += piece.length;
    yield piece;
  }
  yield endOf(directory.length, size, offset);
}

async function pack(bytes: Uint8Array): Promise<{ method: number; data: Uint8Array }> {
  // A model's weights hardly shrink, and trying takes far longer than sending them.
  const sample = bytes.subarray(0, 2 ** 16);
  const packed = sample.length > 0 ? await deflate(sample) : sample;
  if (packed.length >= 0.9 * sample.length) return { method: STORED, data: bytes };
  return { method: DEFLATED, data: sample.length < bytes.length ? await deflate(bytes, { level: 1 }) : packed };
}

function* checksumOf(bytes: Uint8Array): Steps<number> {
  let crc = 0;
  for (const piece of piecesOf(bytes)) {
    crc = crc32(piece, crc);
    yield;
  }
  return crc;
}

function entryOf(about: Buffer, name: Buffer, offset: number): Buffer {
  const isFar = offset >= FAR;
  const extra = isFar ? record([2, 1], [2, 8], [8, offset]) : record();
  const [mode, attributes] = name.at(-1) === "/".charCodeAt(0) ? [FOLDER_MODE, DOS_FOLDER] : [FILE_MODE, 0];
  return Buffer.concat([
    record([4, SIGNATURES.entry], [2, MADE_ON_UNIX | ZIP64_VERSION], [2, isFar ? ZIP64_VERSION : PLAIN_VERSION]),
    about,
    record([2, extra.length], [2, 0], [2, 0], [2, 0], [2, attributes], [2, mode], [4, Math.min(offset, FAR)]),
    name,
    extra,
  ]);
}

function endOf(count: number, size: number, start: number): Buffer {
  const few = Math.min(count, MANY);
  const end = record([4, SIGNATURES.end], [4, 0], [2, few], [2, few], [4, size], [4, Math.min(start, FAR)], [2, 0]);
  if (count < MANY && start < FAR) return end;
  return Buffer.concat([
    record([4, SIGNATURES.end64], [8, 44], [2, MADE_ON_UNIX | ZIP64_VERSION], [2, ZIP64_VERSION], [4, 0], [4, 0]),
    record([8, count], [8, count], [8, size], [8, start]),
    record([4, SIGNATURES.locator], [4, 0], [8, start + size], [4, 1]),
    end,
  ]);
}

function record(...fields: Field[]): Buffer {
  const bytes = Buffer.alloc(fields.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of fields) {
    // Six bytes are the most that one call writes, and hold any size.
    bytes.writeUIntLE(value, at, Math.min(width, 6));
    at += width;
  }
  return bytes;
}

/** A zip has no zones, so this is the server's local time. Its calendar starts in 1980. */
function dosTimeOf(date: Date): number {
  const day = (Math.max(0, date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return ((day << 16) | (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1)) >>> 0;
}
