// Reads the table of lines in DWARF 2 to 5.
import { posix } from "node:path";
import { Reader } from "../../counting/binary.ts";
import { fixed, isDroppedAt, readUnits, type Sections, sectionAt, text } from "./reading.ts";

/** From `at`, an offset in the code section, up to the next row. Line 0 stands for none. */
export type Row = { at: number; file: string; line: number };

const MOST_ROWS = 1_000_000;

const STANDARD = { extended: 0, copy: 1, advance: 2, advanceLine: 3, setFile: 4, longStep: 8, fixedStep: 9 };
const EXTENDED = { endSequence: 1, setAddress: 2 };
const CONTENT = { path: 1, folder: 2 };

/** The rows are in rising order. `files` has each unit's list of files, by the unit's offset. */
export function readLineTable(sections: Sections): { rows: Row[]; files: Map<number, string[]> } {
  const [rows, files] = [[] as Row[], new Map<number, string[]>()];
  readUnits(sections, ".debug_line", (unit, at) => files.set(at, readUnit(unit, sections, rows)));
  return { rows: rows.sort((a, b) => a.at - b.at || a.line - b.line), files };
}

/** Adds its rows, and gives its files. */
function readUnit(reader: Reader, sections: Sections, rows: Row[]): string[] {
  const version = fixed(reader, 2);
  reader.take(version >= 5 ? 2 : 0);
  const header = new Reader(reader.take(fixed(reader, 4)));
  header.take(version >= 4 ? 3 : 2);
  const [lineBase, lineRange, firstSpecial] = [(header.byte() << 24) >> 24, header.byte() || 1, header.byte() || 1];
  const operandCounts = header.take(firstSpecial - 1);
  const files = version >= 5 ? readDescribedFiles(header, sections) : readFiles(header);

  let [at, file, line] = [0, 1, 1];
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
      if (kind === EXTENDED.setAddress) isDropped = isDroppedAt(at);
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
  return files;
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
  const textIn = (name: string) => () => text(sectionAt(sections, name, fixed(header, 4)));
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
