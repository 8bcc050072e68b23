// Reads the table of lines in DWARF 2 to 5, which compilers add to a module when they are given -g.
import { posix } from "node:path";
import { Reader } from "../counting/binary.ts";

/** From `at`, an offset in the code section, up to the next row. Line 0 stands for none. */
export type Row = { at: number; file: string; line: number };

type Sections = ReadonlyMap<string, Uint8Array>;

const MOST_ROWS = 1_000_000;
const LONGEST_TEXT = 1024;

const STANDARD = { extended: 0, copy: 1, advance: 2, advanceLine: 3, setFile: 4, longStep: 8, fixedStep: 9 };
const EXTENDED = { endSequence: 1, setAddress: 2 };
const CONTENT = { path: 1, folder: 2 };

/** In rising order. A bot may lie here, or use what this cannot read, and then gets the rows up to there. */
export function readLines(sections: Sections): Row[] {
  const rows: Row[] = [];
  try {
    for (const all = new Reader(sections.get(".debug_line") ?? new Uint8Array()); !all.isDone; ) {
      readUnit(new Reader(all.take(fixed(all, 4))), sections, rows);
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return rows.sort((a, b) => a.at - b.at || a.line - b.line);
}

const fixed = (reader: Reader, length: number) => reader.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);

function text(reader: Reader): string {
  const length = reader.bytes.subarray(reader.at, reader.at + LONGEST_TEXT).indexOf(0);
  if (length < 0) throw new RangeError("A text has no end.");
  return new TextDecoder().decode(reader.take(length + 1).subarray(0, length));
}

function readUnit(reader: Reader, sections: Sections, rows: Row[]): void {
  const version = fixed(reader, 2);
  reader.take(version >= 5 ? 2 : 0);
  const header = new Reader(reader.take(fixed(reader, 4)));
  header.take(version >= 4 ? 3 : 2);
  const [lineBase, lineRange, firstSpecial] = [(header.byte() << 24) >> 24, header.byte() || 1, header.byte() || 1];
  const operandCounts = header.take(firstSpecial - 1);
  const files = version >= 5 ? readDescribedFiles(header, sections) : readFiles(header);

  let [at, file, line] = [0, 1, 1];
  /** The linker gives the code that it has dropped an address of 0, or one at the very end. */
  let isDropped = false;
  const add = (ofLine: number) => {
    if (rows.length >= MOST_ROWS) throw new RangeError("There are too many rows.");
    if (!isDropped) rows.push({ at, file: files[file] ?? "", line: ofLine });
  };
  while (!reader.isDone) {
    const op = reader.byte();
    if (op >= firstSpecial) {
      at += Math.floor((op - firstSpecial) / lineRange);
      line += lineBase + ((op - firstSpecial) % lineRange);
      add(line);
    } else if (op === STANDARD.extended) {
      const operands = new Reader(reader.sized());
      const kind = operands.byte();
      if (kind === EXTENDED.setAddress) at = fixed(operands, 4);
      if (kind === EXTENDED.setAddress) isDropped = at === 0 || at >= 2 ** 31;
      if (kind === EXTENDED.endSequence) add(0);
      if (kind === EXTENDED.endSequence) [at, file, line] = [0, 1, 1];
    } else if (op === STANDARD.copy) add(line);
    else if (op === STANDARD.advance) at += reader.unsigned();
    else if (op === STANDARD.advanceLine) line += reader.signed();
    else if (op === STANDARD.setFile) file = reader.unsigned();
    else if (op === STANDARD.longStep) at += Math.floor((255 - firstSpecial) / lineRange);
    else if (op === STANDARD.fixedStep) at += fixed(reader, 2);
    else for (let left = operandCounts[op - 1]!; left > 0; left--) reader.unsigned();
  }
}

/** Folder 0 is the one in which the compiler ran, so its files keep their own short names. */
const pathOf = (folders: string[], folder: number, name: string) =>
  posix.join(folder === 0 ? "" : (folders[folder] ?? ""), name.replaceAll("\\", "/"));

/** Up to version 4, both lists count from 1. */
function readFiles(header: Reader): string[] {
  const [folders, files] = [[""], [""]];
  for (let name = text(header); name; name = text(header)) folders.push(name);
  for (let name = text(header); name; name = text(header)) {
    const [folder] = [header.unsigned(), header.unsigned(), header.unsigned()];
    files.push(pathOf(folders, folder, name));
  }
  return files;
}

/** In version 5, each list begins by saying what its entries hold, and in what form. */
function readDescribedFiles(header: Reader, sections: Sections): string[] {
  const textIn = (name: string) => () => text(new Reader(sections.get(name) ?? new Uint8Array(), fixed(header, 4)));
  const forms: Record<number, () => unknown> = {
    5: () => fixed(header, 2),
    8: () => text(header),
    11: () => header.byte(),
    14: textIn(".debug_str"),
    15: () => header.unsigned(),
    30: () => header.take(16),
    31: textIn(".debug_line_str"),
  };
  function readList(): Map<number, unknown>[] {
    const fields = Array.from({ length: header.byte() }, () => [header.unsigned(), forms[header.unsigned()]] as const);
    if (fields.length === 0 || fields.some(([, read]) => !read)) throw new RangeError("A form is unknown.");
    return header.list(() => new Map(fields.map(([content, read]) => [content, read!()])));
  }
  const folders = readList().map((entry) => String(entry.get(CONTENT.path)));
  return readList().map((entry) => pathOf(folders, Number(entry.get(CONTENT.folder)), String(entry.get(CONTENT.path))));
}
