import type { Problem } from "../../../shared/code/problem.ts";
import { readInlinedCalls } from "./dwarf/inlined-calls.ts";
import { type Row, readLineTable } from "./dwarf/line-table.ts";
import type { Sections } from "./dwarf/reading.ts";

/** The rows of a module's lines, packed. `places` has three numbers for each: its offset, its file and its line. */
export type Lines = { files: string[]; places: Uint32Array };

/** What comes with the compilers of C, C++, Rust and Zig, and with the starter. */
const LIBRARY =
  /(^|\/)(usr\/(include|lib)|rustc|rust\/deps|\.cargo|libc-\w+-half|(wasi-)?sysroot|musl|dlmalloc|lib\/(zig|std)|library\/(core|std|alloc|panic_\w+)|c\+\+|compiler.rt)\/|(^|\/)ringside\.h$/;

/** How many rows may be looked at for inlined calls, which a bot could make overlap without end. */
const MOST_VISITS = 20_000_000;

/** A library's code has the line of the author's call that it was inlined into, or else line 0. */
export function readAuthorsRows(sections: Sections): Row[] {
  const { rows, files } = readLineTable(sections);
  const own = new Set([...files.values()].flat().filter((file) => file && !LIBRARY.test(file)));
  const foreign = rows.filter(({ file, line }) => line === 0 || !own.has(file));
  for (const row of foreign) row.line = 0;
  let visits = 0;
  for (const { from, to, file, line } of readInlinedCalls(sections, files)) {
    if (!own.has(file)) continue;
    const first = countBefore(foreign.length, (index) => foreign[index]!.at < from);
    for (let index = first; foreign[index] && foreign[index]!.at < to && ++visits < MOST_VISITS; index++) {
      Object.assign(foreign[index]!, { file, line });
    }
  }
  return rows;
}

/** A binary search. */
function countBefore(length: number, isBefore: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Each file gets the path that it has in the hand-in, or else its bare name. */
export function packLines(rows: readonly Row[], handedIn: readonly string[]): Lines {
  const files = [...new Set(rows.filter(({ line }) => line > 0).map(({ file }) => file))];
  const numbers = new Map(files.map((file, index) => [file, index]));
  const paths = new Set(handedIn);
  const nameOf = (file: string) => {
    const endings = file.split("/").map((_, at, parts) => parts.slice(at).join("/"));
    return endings.find((ending) => paths.has(ending)) ?? endings.at(-1)!;
  };
  const places = rows.flatMap(({ at, file, line }) => [at, numbers.get(file) ?? 0, Math.max(0, line)]);
  return { files: files.map(nameOf), places: Uint32Array.from(places) };
}

/** The innermost line of the author's own in a stack that V8 has written. */
export function authorsLine(stack: string, { files, places }: Lines): Omit<Problem, "message"> {
  for (const [, offset] of stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)\)?$/gm)) {
    const row = 3 * countBefore(places.length / 3, (index) => places[3 * index]! <= Number(offset));
    if (places[row - 1]) return { file: files[places[row - 2]!], line: places[row - 1] };
  }
  return {};
}
