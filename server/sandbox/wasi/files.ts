import { posix } from "node:path";
import { fail } from "./errno.ts";

/** A file has `bytes`, and a folder has `children`. */
export type Entry = { path: string; name: string; inode: number } & (
  | { bytes: Uint8Array; children?: undefined }
  | { bytes?: undefined; children: Entry[] }
);

/** For a folder, `position` counts its children. */
type OpenFile = { entry: Entry; position: number };

/** Below this are stdin, stdout and stderr. */
export const FIRST_FILE = 3;
const MOST_OPEN = 256;

/** All that a program can open. It is in memory and cannot be written, so no path leads anywhere else. */
export class Files {
  readonly #entries = new Map<string, Entry>([["/", { path: "/", name: "", inode: 1, children: [] }]]);
  readonly #open = new Map<number, OpenFile>();

  /** By their absolute paths. */
  constructor(files: Iterable<readonly [string, Uint8Array]>) {
    for (const [path, bytes] of files) this.#add(path, { bytes });
  }

  find(folder: string, path: string): Entry {
    if (path === "") fail("noEntry");
    const whole = posix.join(path.startsWith("/") ? "/" : folder, path);
    return this.#entries.get(whole.replace(/(?<=.)\/$/, "")) ?? fail("noEntry");
  }

  open(entry: Entry): number {
    if (this.#open.size >= MOST_OPEN) fail("tooManyFiles");
    let descriptor = FIRST_FILE;
    while (this.#open.has(descriptor)) descriptor++;
    this.#open.set(descriptor, { entry, position: 0 });
    return descriptor;
  }

  get(descriptor: number): OpenFile {
    return this.#open.get(descriptor) ?? fail(descriptor < FIRST_FILE ? "notSeekable" : "badFile");
  }

  close(descriptor: number): void {
    if (descriptor >= FIRST_FILE && !this.#open.delete(descriptor)) fail("badFile");
  }

  #add(path: string, contents: { bytes: Uint8Array } | { children: Entry[] }): Entry {
    const folder = this.#entries.get(posix.dirname(path)) ?? this.#add(posix.dirname(path), { children: [] });
    const entry = { path, name: posix.basename(path), inode: this.#entries.size + 1, ...contents };
    this.#entries.set(path, entry);
    folder.children?.push(entry);
    return entry;
  }
}
