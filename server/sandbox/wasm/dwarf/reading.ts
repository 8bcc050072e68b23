// DWARF is what compilers add to a module when they are given -g. A bot can put anything there.
import { Reader } from "../../counting/binary.ts";

export type Sections = ReadonlyMap<string, Uint8Array>;

const LONGEST_TEXT = 1024;

export const sectionAt = (sections: Sections, name: string, at: number) =>
  new Reader(sections.get(name) ?? new Uint8Array(), at);

/** It stops at the first `RangeError`, so what cannot be read costs the bot only its line numbers. */
export function readUnits(sections: Sections, name: string, readUnit: (unit: Reader, at: number) => unknown): void {
  try {
    for (const all = sectionAt(sections, name, 0); !all.isDone; ) {
      const { at } = all;
      readUnit(new Reader(all.take(fixed(all, 4))), at);
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
}

/** A number of so many bytes. */
export const fixed = (reader: Reader, length: number) =>
  reader.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);

export function text(reader: Reader): string {
  const length = reader.bytes.subarray(reader.at, reader.at + LONGEST_TEXT).indexOf(0);
  if (length < 0) throw new RangeError("A text has no end.");
  return new TextDecoder().decode(reader.take(length + 1).subarray(0, length));
}

/** The linker gives the code that it has dropped an address of 0, or one at the very end. */
export const isDroppedAt = (address: number) => address === 0 || address >= 2 ** 31;

/** Gives a function to call for each step of some work, which throws once there have been too many. */
export function stepLimit(most: number): () => void {
  let steps = 0;
  return () => {
    if (++steps > most) throw new RangeError("There is too much to read.");
  };
}
