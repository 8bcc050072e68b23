import { Buffer, checkEncoding } from "./bytes.ts";
import { files, host } from "./host.ts";
import { path } from "./path.ts";
import { URL, url } from "./url.ts";

type Name = string | URL;

/** A large file comes in parts, so that it is not in memory twice. */
const PART_BYTES = 256 * 1024;

const CAUSES = {
  ENOENT: "no such file or directory",
  EISDIR: "illegal operation on a directory",
  EROFS: "a submitted bot cannot write files",
};

const pathOf = (name: Name) => path.resolve(name instanceof URL ? url.fileURLToPath(name) : name);

function fail(code: keyof typeof CAUSES, call: string, name: Name): never {
  throw Object.assign(new Error(`${code}: ${CAUSES[code]}, ${call} '${pathOf(name)}'`), { code });
}

/** The paths below a folder, from that folder. */
function below(name: Name): string[] {
  const folder = pathOf(name).replace(/\/?$/, "/");
  return [...files.keys()].filter((file) => file.startsWith(folder)).map((file) => file.slice(folder.length));
}

const existsSync = (name: Name) => files.has(pathOf(name)) || below(name).length > 0;

function readFileSync(name: Name, options?: string | { encoding?: string | null } | null): string | Buffer {
  const { index, size } = files.get(pathOf(name)) ?? fail(existsSync(name) ? "EISDIR" : "ENOENT", "open", name);
  const encoding = typeof options === "string" ? options : options?.encoding;
  if (encoding) return host.readText(index, checkEncoding(encoding));
  const bytes = new Buffer(size);
  for (let at = 0; at < size; at += PART_BYTES) bytes.set(new Uint8Array(host.read(index, at, at + PART_BYTES)), at);
  return bytes;
}

function statSync(name: Name, { throwIfNoEntry = true } = {}) {
  if (!existsSync(name)) return throwIfNoEntry ? fail("ENOENT", "stat", name) : undefined;
  const file = files.get(pathOf(name));
  return { size: file?.size ?? 0, isFile: () => !!file, isDirectory: () => !file };
}

function readdirSync(name: Name, { withFileTypes = false, recursive = false } = {}) {
  const levelsOf = (parts: string[]) => parts.map((_, depth) => parts.slice(0, depth + 1).join("/"));
  const found = [
    ...new Set(below(name).flatMap((file) => levelsOf(file.split("/", recursive ? undefined : 1)))),
  ].sort();
  if (found.length === 0) fail("ENOENT", "scandir", name);
  if (!withFileTypes) return found;
  const paths = found.map((one) => path.join(pathOf(name), one));
  return paths.map((one) => ({ ...statSync(one), name: path.basename(one), parentPath: path.dirname(one) }));
}

const refuse = (name: Name) => fail("EROFS", "open", name);

const CALLS: Record<string, (name: Name, ...rest: never[]) => unknown> = {
  readFile: readFileSync,
  readdir: readdirSync,
  stat: statSync,
  access: (name) => void statSync(name),
  writeFile: refuse,
  appendFile: refuse,
  mkdir: refuse,
};

type Callback = (error: unknown, value?: unknown) => void;

export const fs = { existsSync, readFileSync, promises: {} };

for (const [key, call] of Object.entries(CALLS)) {
  const later = async (...args: unknown[]) => call(...(args as [Name]));
  function withCallback(...args: unknown[]): void {
    const done = args.pop() as Callback;
    later(...args).then((value) => done(null, value), done);
  }
  Object.assign(fs, { [`${key}Sync`]: call, [key]: withCallback });
  Object.assign(fs.promises, { [key]: later });
}
