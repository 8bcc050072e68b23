import { closeSync, openSync, writeSync } from "node:fs";
import { zipOf } from "../support/zip.ts";

const END_BYTES = 22;
const DIRECTORY_AT = 16;

/** A zip of exactly this size. The room before its directory is a hole in the file, which takes no disk. */
export function writeWideZip(path, files, size) {
  const zip = zipOf(files);
  const field = zip.length - END_BYTES + DIRECTORY_AT;
  const [directory, gap] = [zip.readUInt32LE(field), size - zip.length];
  zip.writeUInt32LE(directory + gap, field);
  const file = openSync(path, "w");
  writeSync(file, zip.subarray(0, directory));
  writeSync(file, zip, directory, zip.length - directory, directory + gap);
  closeSync(file);
}
