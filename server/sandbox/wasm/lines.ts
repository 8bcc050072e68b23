import type { Problem } from "../../../shared/code/problem.ts";
import type { Row } from "./dwarf.ts";

/** The rows of a module's lines, packed. `places` has three numbers for each: its offset, its file and its line. */
export type Lines = { files: string[]; places: Uint32Array };

/** What comes with the compilers of C, C++, Rust and Zig, and with the starter. */
const LIBRARY =
  /(^|\/)(usr\/(include|lib)|rustc|rust\/deps|\.cargo|libc-\w+-half|(wasi-)?sysroot|musl|dlmalloc|lib\/(zig|std)|library\/(core|std|alloc|panic_\w+)|c\+\+|compiler.rt)\/|(^|\/)ringside\.h$/;

/** Only the author's own lines are kept, under the path that their file has in the hand-in, or else its bare name. */
export function packLines(rows: readonly Row[], handedIn: readonly string[]): Lines {
  const all = [...new Set(rows.map(({ file }) => file))];
  const files = new Map(all.filter((file) => file && !LIBRARY.test(file)).map((file, index) => [file, index]));
  const places = rows.flatMap(({ at, file, line }) => [at, files.get(file) ?? 0, files.has(file) ? line : 0]);
  const paths = new Set(handedIn);
  const nameOf = (file: string) => {
    const endings = file.split("/").map((_, at, parts) => parts.slice(at).join("/"));
    return endings.find((ending) => paths.has(ending)) ?? endings.at(-1)!;
  };
  return { files: [...files.keys()].map(nameOf), places: Uint32Array.from(places) };
}

/** The innermost line of the author's own in a stack that V8 has written. */
export function authorsLine(stack: string, { files, places }: Lines): Omit<Problem, "message"> {
  for (const [, offset] of stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)\)?$/gm)) {
    let row = 0;
    while (row < places.length && places[row]! <= Number(offset)) row += 3;
    if (places[row - 1]) return { file: files[places[row - 2]!], line: places[row - 1] };
  }
  return {};
}
