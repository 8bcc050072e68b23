import { zipSync } from "fflate";
import { save } from "../../ui/save.ts";
import type { Files } from "./files.ts";

/** Saves the only file as it is, and several as a zip. */
export function download(files: Files): void {
  const [path, bytes] = files.size === 1 ? [...files][0]! : ["bot.zip", zipSync(Object.fromEntries(files))];
  save(new Blob([bytes as Uint8Array<ArrayBuffer>]), path.split("/").at(-1)!);
}
