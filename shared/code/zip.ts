import { Inflate } from "fflate";
import { InputError } from "../errors.ts";
import { quote } from "../input.ts";
import { withoutJunk } from "./junk.ts";
import { checkSizes, checkZipSize } from "./limits.ts";
import { cleanPath } from "./paths.ts";
import { DEFLATED, damaged, dataStartOf, listZip, STORED, type ZipEntry } from "./zip-directory.ts";

/** A chunk can inflate to a thousand times its size before that is noticed. */
const CHUNK_BYTES = 8192;
/** Sound data never goes this far without giving a byte. */
const BARREN_BYTES = 2 ** 17;

export const isZip = (path: string) => /\.zip$/i.test(path);

/** A zip's files, without its junk, which is never inflated. Throws an `InputError` with the cause. */
export function readZip(zip: Uint8Array): [path: string, bytes: Uint8Array][] {
  checkZipSize(zip.length);
  return unpackZip(zip, listZip(zip));
}

/** The same for some of its entries, which together must be within a bot's limits. */
export function unpackZip(zip: Uint8Array, chosen: readonly ZipEntry[]): [path: string, bytes: Uint8Array][] {
  const entries = chosen.map((entry) => ({ ...entry, path: cleanPath(entry.name) }));
  const files = withoutJunk(entries.filter(({ name }) => !/[\\/]$/.test(name)));
  for (const file of files) checkKind(file);
  checkSizes(files);

  let end = 0;
  const packed = files
    .sort((a, b) => a.offset - b.offset)
    .map((file) => {
      if (file.offset < end) throw new InputError("The zip's files overlap, as those of a zip bomb do.");
      const start = dataStartOf(zip, file);
      end = start + file.packedSize;
      if (end > zip.length) throw damaged();
      return zip.subarray(start, end);
    });
  return files.map((file, at) => [file.path, unpack(file, packed[at]!)]);
}

function checkKind({ name, isLink, isEncrypted, method }: ZipEntry): void {
  if (isLink) throw new InputError(`${quote(name)} is a link; put the file itself in its place.`);
  if (isEncrypted) throw new InputError("The zip is encrypted; make it again without a password.");
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError(`${quote(name)} is packed by an unusual method; make the zip again with Deflate.`);
  }
}

function unpack({ name, method, size, crc }: ZipEntry, packed: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  function take(chunk: Uint8Array): void {
    if (filled + chunk.length > size) {
      throw new InputError(`${quote(name)} is larger than the zip says, as in a zip bomb.`);
    }
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  if (method === STORED) take(packed);
  else inflate(packed, take);
  if (filled < size || crcOf(bytes) !== crc) throw damaged();
  return bytes;
}

function inflate(packed: Uint8Array, take: (chunk: Uint8Array) => void): void {
  let barren = 0;
  const stream = new Inflate((chunk) => {
    barren = chunk.length > 0 ? 0 : barren + CHUNK_BYTES;
    if (barren > BARREN_BYTES) throw damaged();
    take(chunk);
  });
  try {
    for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
      stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]!) & 0xff]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
