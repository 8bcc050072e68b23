import { InputError } from "../errors.ts";
import { quote } from "../input.ts";
import { PATH_LIMIT } from "./limits.ts";

/** With "/" between its parts, and accents as one character. Throws an `InputError` if it leads out of its folder. */
export function cleanPath(given: string): string {
  const refuse = (cause: string) => new InputError(`The path ${quote(given)} ${cause}.`);
  // It may yet lose the folders that wrap it.
  if (given.length > 4 * PATH_LIMIT) throw refuse(`is longer than the limit of ${PATH_LIMIT} bytes`);
  if (/^([\\/]|[a-z]:)/i.test(given)) throw refuse("is absolute, but must start in the bot's folder");
  const parts = given.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  // Windows ignores the dots and spaces at the end of a name.
  if (parts.some((part) => /^\.\.[. ]*$/.test(part))) throw refuse("climbs out of the bot's folder");
  return parts.join("/").normalize("NFC");
}

/** How many characters at the start of every path are the folders that wrap them all. */
export function wrappingLength([first = "", ...others]: readonly string[]): number {
  let end = 0;
  for (let next = first.indexOf("/") + 1; next > 0; next = first.indexOf("/", next) + 1) {
    const folder = first.slice(0, next);
    if (!others.every((path) => path.startsWith(folder))) break;
    end = next;
  }
  return end;
}

/** Throws an `InputError` unless each path would be a file of its own on every system. */
export function checkPaths(paths: readonly string[]): void {
  const seen = new Map<string, { path: string; isFile: boolean }>();
  function claim(path: string, isFile: boolean): void {
    const other = seen.get(path.toLowerCase());
    seen.set(path.toLowerCase(), { path, isFile });
    if (!other) return;
    if (other.path !== path) {
      throw new InputError(`${quote(other.path)} and ${quote(path)} differ only in case; rename one of them.`);
    }
    if (other.isFile !== isFile) throw new InputError(`${quote(path)} is both a file and a folder.`);
    if (isFile) throw new InputError(`There are two files named ${quote(path)}.`);
  }

  for (const path of paths) {
    if (path === "") throw new InputError("A file has no name.");
    if (/[\p{Cc}\p{Cs}]/u.test(path)) throw new InputError(`The path ${quote(path)} has a character that is not text.`);
    if (new TextEncoder().encode(path).length > PATH_LIMIT) {
      throw new InputError(`The path ${quote(path)} is longer than the limit of ${PATH_LIMIT} bytes.`);
    }
    for (const { index } of path.matchAll(/\//g)) claim(path.slice(0, index), false);
    claim(path, true);
  }
}
