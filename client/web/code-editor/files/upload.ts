import { tidyFiles } from "../../../../shared/code/bot-code.ts";
import { LANGUAGES, languageOf } from "../../../../shared/code/languages.ts";
import { checkSizes } from "../../../../shared/code/limits.ts";
import { checkPaths, wrappingLength } from "../../../../shared/code/paths.ts";
import { isZip } from "../../../../shared/code/zip.ts";
import { InputError } from "../../../../shared/errors.ts";
import { type Files, startOf } from "./files.ts";

/** A whole bot takes the draft's place, and other files join it. */
type Upload = { files: Files; isWhole: boolean };

/** Throws an `InputError` if the files can do neither. */
export function uploadOf(chosen: Files, draft: Files): Upload {
  const given = asNewEntry(chosen, startOf(draft).entry) ?? chosen;
  const tidied = tidyFiles(given);
  if (tidied.size === 0) throw new InputError("There is no file in it that could be part of a bot.");
  const paths = [...given.keys()];
  const isZipped = paths.length === 1 && isZip(paths[0]!);
  const [theirs, ours] = [languagesIn(tidied), languagesIn(draft)];
  const isForeign = theirs.length > 0 && !theirs.some((language) => ours.includes(language));
  const hasEntry = [...tidied.keys()].some(hasEntryName);
  // A loose copy of the draft's own entry leaves the other files in place.
  const mayJoin = wrappingLength(paths) === 0 && [undefined, startOf(tidied).entry].includes(startOf(draft).entry);
  const isWhole = isZipped ? theirs.length > 0 : isForeign || (hasEntry && !mayJoin);
  if (isWhole) return { files: tidied, isWhole };

  // A folder of data keeps its name, as the bot will look for it there.
  const files = isZipped ? tidied : given;
  const joined = new Map([...draft, ...files]);
  checkPaths([...joined.keys()]);
  checkSizes([...joined].map(([path, { length }]) => ({ path, size: length })));
  return { files, isWhole };
}

/** Such as "bot (1).py", as a browser names a second download, or any build, since one module cannot import another. */
function asNewEntry(files: Files, entry: string | undefined): Files | undefined {
  const [[path, bytes] = ["", undefined], other] = files;
  if (!entry || !bytes || other) return undefined;
  const isBuild = languageOf(path) === "wasm" && languageOf(entry) === "wasm";
  return isBuild || path.replace(/ ?\(\d+\)(?=\.\w+$)/, "") === entry ? new Map([[entry, bytes]]) : undefined;
}

const languagesIn = (files: Files) => [...new Set([...files.keys()].flatMap((path) => languageOf(path) ?? []))];

function hasEntryName(path: string): boolean {
  const language = languageOf(path);
  const name = path.split("/").at(-1)!.toLowerCase();
  return language !== undefined && LANGUAGES[language].entries.some((entry) => entry.toLowerCase() === name);
}
