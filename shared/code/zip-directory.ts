import { InputError } from "../errors.ts";
import { ZIP_ENTRY_LIMIT } from "./limits.ts";
import { textOf } from "./wire.ts";

// The list at the end of a zip. fflate's own reader hides links, encryption, checksums and overlaps.

export type ZipEntry = {
  name: string;
  isLink: boolean;
  isEncrypted: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  /** Of its own header, which comes before its data. */
  offset: number;
};

export const SIGNATURES = {
  header: 0x04034b50,
  entry: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator: 0x07064b50,
};
export const [STORED, DEFLATED] = [0, 8];
const FIELDS = { zip64: 0x0001, unicodePath: 0x7075 };
const END_BYTES = 22;
/** In place of a number that is in the zip64 field. */
const ELSEWHERE = 0xffffffff;

/** The upper half of code page 437, which a name is in unless it is UTF-8. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

export const damaged = () => new InputError("The zip is cut short or damaged; make it again.");

function numberAt(bytes: Uint8Array, at: number, width: number): number {
  if (at < 0 || at + width > bytes.length) throw damaged();
  let value = 0;
  for (let byte = width - 1; byte >= 0; byte--) value = value * 256 + bytes[at + byte]!;
  return value;
}

export function listZip(zip: Uint8Array): ZipEntry[] {
  const { count, start } = findDirectory(zip);
  if (count > ZIP_ENTRY_LIMIT) {
    throw new InputError(`The zip has more entries than the limit of ${ZIP_ENTRY_LIMIT.toLocaleString("en")}.`);
  }
  const entries: ZipEntry[] = [];
  for (let at = start; entries.length < count; ) {
    const read = (from: number, width: number) => numberAt(zip, at + from, width);
    if (read(0, 4) !== SIGNATURES.entry) throw damaged();
    const nameEnd = at + 46 + read(28, 2);
    const fields = fieldsOf(zip.subarray(nameEnd, nameEnd + read(30, 2)));
    let widened = 0;
    const wide = (value: number) =>
      value === ELSEWHERE ? numberAt(fields.get(FIELDS.zip64) ?? new Uint8Array(), 8 * widened++, 8) : value;
    entries.push({
      name: nameOf(fields.get(FIELDS.unicodePath)?.subarray(5) ?? zip.subarray(at + 46, nameEnd)),
      isLink: (read(40, 2) & 0xf000) === 0xa000,
      isEncrypted: (read(8, 2) & 1) === 1,
      method: read(10, 2),
      crc: read(16, 4),
      size: wide(read(24, 4)),
      packedSize: wide(read(20, 4)),
      offset: wide(read(42, 4)),
    });
    at = nameEnd + read(30, 2) + read(32, 2);
  }
  return entries;
}

/** Where an entry's data starts. */
export function dataStartOf(zip: Uint8Array, { offset }: ZipEntry): number {
  if (numberAt(zip, offset, 4) !== SIGNATURES.header) throw damaged();
  return offset + 30 + numberAt(zip, offset + 26, 2) + numberAt(zip, offset + 28, 2);
}

function findDirectory(zip: Uint8Array): { count: number; start: number } {
  // A comment may follow the end.
  for (let end = zip.length - END_BYTES; end >= Math.max(0, zip.length - END_BYTES - 0xffff); end--) {
    if (numberAt(zip, end, 4) !== SIGNATURES.end) continue;
    if (end < 20 || numberAt(zip, end - 20, 4) !== SIGNATURES.locator) {
      return { count: numberAt(zip, end + 10, 2), start: numberAt(zip, end + 16, 4) };
    }
    const end64 = numberAt(zip, end - 12, 8);
    if (numberAt(zip, end64, 4) !== SIGNATURES.end64) throw damaged();
    return { count: numberAt(zip, end64 + 32, 8), start: numberAt(zip, end64 + 48, 8) };
  }
  if (zip.length >= 4 && numberAt(zip, 0, 4) === SIGNATURES.header) throw damaged();
  throw new InputError("The file is not a zip, whatever its name says.");
}

function fieldsOf(extra: Uint8Array): Map<number, Uint8Array> {
  const fields = new Map<number, Uint8Array>();
  for (let at = 0; at + 4 <= extra.length; ) {
    const [id, end] = [numberAt(extra, at, 2), at + 4 + numberAt(extra, at + 2, 2)];
    if (id === FIELDS.zip64 || id === FIELDS.unicodePath) fields.set(id, extra.subarray(at + 4, end));
    at = end;
  }
  return fields;
}

/** macOS writes UTF-8 without saying so. */
const nameOf = (bytes: Uint8Array) =>
  textOf(bytes) ?? Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP437[byte - 128])).join("");
