import { type BotCode, sizeOf } from "../../../../shared/code/bot-code.ts";
import { entryOf } from "../../../../shared/code/entry.ts";
import { isJunk } from "../../../../shared/code/junk.ts";
import { type LanguageName, languageOf } from "../../../../shared/code/languages.ts";
import { checkPaths, cleanPath } from "../../../../shared/code/paths.ts";
import { textIn } from "../../../../shared/code/robot-player.ts";
import { textOf } from "../../../../shared/code/wire.ts";
import { InputError, messageOf } from "../../../../shared/errors.ts";
import { MB } from "../../../../shared/sizes.ts";

/** Unlike a hand-in's, a draft's files need not be a bot yet. */
export type Files = BotCode["files"];

export type Summary = { entry: string | undefined; count: number; size: number };

/** The most bytes in a file that is opened as text. */
export const TEXT_LIMIT = MB;

export function editableText(bytes: Uint8Array): string | undefined {
  return bytes.length > TEXT_LIMIT || bytes.includes(0) ? undefined : textOf(bytes)?.replace(/^\uFEFF/, "");
}

/** The file that the bot starts from, or else why there is none. */
export function startOf(files: Files): { entry?: string; language?: LanguageName; doubt?: string } {
  try {
    const entry = entryOf([...files.keys()], textIn(files));
    return { entry, language: languageOf(entry)! };
  } catch (error) {
    return { doubt: messageOf(error) };
  }
}

export const summaryOf = (files: Files): Summary => ({
  entry: startOf(files).entry,
  count: files.size,
  size: sizeOf({ files }),
});

/** A path as it was typed, for a file beside these `others`. Throws an `InputError` if it cannot be one. */
export function newPathOf(typed: string, others: Iterable<string>): string {
  if (/[\\/]\s*$/.test(typed)) throw new InputError("A folder comes with its first file, such as plans/search.py.");
  const path = cleanPath(typed.replace(/\s*([\\/]|^|$)\s*/g, "$1"));
  const junk = path.split("/").find((name) => isJunk(name));
  if (junk) throw new InputError(`A hand-in leaves out ${junk}, so choose another name.`);
  checkPaths([...others, path]);
  return path;
}
