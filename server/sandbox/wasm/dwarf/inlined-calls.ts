// Reads where functions were inlined, in DWARF 4, which clang, Rust and Zig write for WebAssembly.
import type { Reader } from "../../counting/binary.ts";
import { fixed, isDroppedAt, readUnits, type Sections, sectionAt, stepLimit, text } from "./reading.ts";

/** The code in these offsets of the code section was put there by the call on this line. */
type InlinedCall = { from: number; to: number; file: string; line: number };

const MOST_STEPS = 10_000_000;

const TAG = { unit: 0x11, inlinedCall: 0x1d };
const FIELD = { lines: 0x10, start: 0x11, length: 0x12, ranges: 0x55, file: 0x58, line: 0x59 };
const NEW_BASE = 0xffffffff;

/** The forms of a field that have a fixed size, and then the others. */
const SIZES: Record<number, number> = {
  1: 4,
  5: 2,
  6: 4,
  7: 8,
  11: 1,
  12: 1,
  14: 4,
  16: 4,
  17: 1,
  18: 2,
  19: 4,
  20: 8,
  23: 4,
  25: 0,
  32: 8,
};
const FORMS: Record<number, (reader: Reader) => unknown> = {
  3: (reader) => reader.take(fixed(reader, 2)),
  4: (reader) => reader.take(fixed(reader, 4)),
  8: text,
  9: (reader) => reader.sized(),
  10: (reader) => reader.take(reader.byte()),
  13: (reader) => reader.signed(),
  15: (reader) => reader.unsigned(),
  21: (reader) => reader.unsigned(),
  24: (reader) => reader.sized(),
};

type Shape = { tag: number; fields: [name: number, form: number][] };

/** Each comes after those that it lies within. `files` is the line table's. */
export function readInlinedCalls(sections: Sections, files: ReadonlyMap<number, string[]>): InlinedCall[] {
  const calls: InlinedCall[] = [];
  const step = stepLimit(MOST_STEPS);

  function readShapes(reader: Reader): Map<number, Shape> {
    const shapes = new Map<number, Shape>();
    for (let code = reader.unsigned(); code !== 0; code = reader.unsigned()) {
      const shape: Shape = { tag: reader.unsigned(), fields: [] };
      reader.byte();
      do {
        step();
        shape.fields.push([reader.unsigned(), reader.unsigned()]);
      } while (shape.fields.at(-1)![0] !== 0);
      shape.fields.pop();
      shapes.set(code, shape);
    }
    return shapes;
  }

  function readField(reader: Reader, form: number): number {
    step();
    if (form in SIZES) return fixed(reader, SIZES[form]!);
    if (!(form in FORMS)) throw new RangeError("A form is unknown.");
    const value = FORMS[form]!(reader);
    return typeof value === "number" ? value : 0;
  }

  function* rangesOf(fields: Map<number, number>, unitStart: number): Generator<[number, number]> {
    const [start = 0, length = 0, list] = [FIELD.start, FIELD.length, FIELD.ranges].map((name) => fields.get(name));
    if (list === undefined) return yield [start, start + length];
    const reader = sectionAt(sections, ".debug_ranges", list);
    for (let base = unitStart; ; step()) {
      const [from, to] = [fixed(reader, 4), fixed(reader, 4)];
      if (from === 0 && to === 0) return;
      if (from === NEW_BASE) base = to;
      else yield [base + from, base + to];
    }
  }

  readUnits(sections, ".debug_info", (unit) => {
    if (fixed(unit, 2) !== 4) return;
    const shapes = readShapes(sectionAt(sections, ".debug_abbrev", fixed(unit, 4)));
    unit.byte();
    let own = new Map<number, number>();
    while (!unit.isDone) {
      const shape = shapes.get(unit.unsigned());
      if (!shape) continue;
      const fields = new Map(shape.fields.map(([name, form]) => [name, readField(unit, form)]));
      if (shape.tag === TAG.unit) own = fields;
      if (shape.tag !== TAG.inlinedCall) continue;
      const file = files.get(own.get(FIELD.lines)!)?.[fields.get(FIELD.file)!] ?? "";
      for (const [from, to] of rangesOf(fields, own.get(FIELD.start) ?? 0)) {
        if (!isDroppedAt(from)) calls.push({ from, to, file, line: fields.get(FIELD.line) ?? 0 });
      }
    }
  });
  return calls;
}
