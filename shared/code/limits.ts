import { InputError } from "../errors.ts";
import { inMegabytes, MB } from "../sizes.ts";

/** The most bytes in all of a bot's files together. */
export const CODE_LIMIT = 16 * MB;
export const FILE_LIMIT = 2000;
/** The most bytes in a path. */
export const PATH_LIMIT = 255;

/** These two count all that is in a zip, as a zipped project can be far larger than its bot. */
export const ZIP_LIMIT = 512 * MB;
export const ZIP_ENTRY_LIMIT = 200_000;

export function checkZipSize(bytes: number): void {
  if (bytes > ZIP_LIMIT) throw new InputError(`The zip is larger than the limit of ${inMegabytes(ZIP_LIMIT)}.`);
}

/** Throws an `InputError` if the files are too many or too large. It needs only their sizes, so none need be read. */
export function checkSizes(files: readonly { path: string; size: number }[]): void {
  if (files.length > FILE_LIMIT) {
    throw new InputError(`There are more files than the limit of ${FILE_LIMIT.toLocaleString("en")}.`);
  }
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total <= CODE_LIMIT) return;
  const { path, size } = files.reduce((largest, file) => (file.size > largest.size ? file : largest));
  const largest = `The largest is ${path.slice(-PATH_LIMIT)}, with ${inMegabytes(size)}.`;
  throw new InputError(
    `The files have ${inMegabytes(total)}, over the limit of ${inMegabytes(CODE_LIMIT)}. ${largest}`,
  );
}
