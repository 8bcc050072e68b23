import { InputError } from "../errors.ts";
import { LANGUAGES, type LanguageName, languageOf } from "./languages.ts";

/** A bot's files, by their paths from its own folder, with "/" between the parts. */
export type BotCode = { language: LanguageName; entry: string; files: ReadonlyMap<string, Uint8Array> };

/** The most bytes in all of a bot's files together. */
export const CODE_LIMIT = 16 * 1024 * 1024;

/** Throws an `InputError` if the files are no bot. */
export function codeOf(given: Iterable<readonly [path: string, contents: Uint8Array | string]>): BotCode {
  const files = new Map([...given].map(([path, contents]) => [path, bytesOf(contents)]));
  const named = Object.values(LANGUAGES).flatMap(({ entries }): readonly string[] => entries);
  const entry = named.find((name) => files.has(name)) ?? [...files.keys()].find(languageOf);
  if (!entry) throw new InputError(`There is no file to start from, such as ${named.join(", ")}.`);
  return { language: languageOf(entry)!, entry, files };
}

export const sizeOf = ({ files }: BotCode) => [...files.values()].reduce((sum, { length }) => sum + length, 0);

const bytesOf = (contents: Uint8Array | string) =>
  typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
