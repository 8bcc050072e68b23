import { entryOf } from "./entry.ts";
import { withoutJunk } from "./junk.ts";
import { type LanguageName, languageOf } from "./languages.ts";
import { checkSizes } from "./limits.ts";
import { checkPaths, cleanPath, wrappingLength } from "./paths.ts";
import { CodeError } from "./problem.ts";
import { textIn } from "./robot-player.ts";
import { textOf } from "./wire.ts";
import { isZip, readZip } from "./zip.ts";

/** A bot's files, by their paths from its own folder, with "/" between the parts, in the order of those paths. */
export type BotCode = { language: LanguageName; entry: string; files: ReadonlyMap<string, Uint8Array> };

type GivenFiles = Iterable<readonly [path: string, contents: Uint8Array | string]>;

/** Throws an `InputError` if the files are no bot. */
export function codeOf(given: GivenFiles): BotCode {
  const files = tidyFiles(given);
  const entry = entryOf([...files.keys()], textIn(files));
  return { language: languageOf(entry)!, entry, files };
}

/**
 * Unpacks a lone zip, and leaves out junk and the folders that wrap all the rest.
 * Throws an `InputError` for files that are unsafe, over a limit, or source that is not text.
 */
export function tidyFiles(given: GivenFiles): Map<string, Uint8Array> {
  const outer = worthKeeping(given);
  const kept = outer.length === 1 && isZip(outer[0]!.path) ? worthKeeping(readZip(outer[0]!.bytes)) : outer;
  checkSizes(kept.map(({ path, bytes }) => ({ path, size: bytes.length })));
  const start = wrappingLength(kept.map(({ path }) => path));
  const entries = kept.map(({ path, bytes }) => [path.slice(start), bytes] as const);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  checkPaths(entries.map(([path]) => path));
  const files = new Map(entries);
  checkSources(files);
  return files;
}

export const sizeOf = ({ files }: Pick<BotCode, "files">) =>
  [...files.values()].reduce((sum, { length }) => sum + length, 0);

const worthKeeping = (given: GivenFiles) =>
  withoutJunk([...given].map(([path, contents]) => ({ path: cleanPath(path), bytes: bytesOf(contents) })));

const bytesOf = (contents: Uint8Array | string) =>
  typeof contents === "string" ? new TextEncoder().encode(contents) : contents;

function checkSources(files: BotCode["files"]): void {
  for (const [file, bytes] of files) {
    const language = languageOf(file);
    if (!language || language === "wasm" || textOf(bytes) !== undefined) continue;
    const message = "the file is not UTF-8 text; save it again as UTF-8, not as UTF-16 (Unicode) or ANSI";
    throw new CodeError({ files }, [{ message, file }]);
  }
}
