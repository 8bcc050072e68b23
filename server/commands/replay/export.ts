import { basename, format, parse, resolve } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { writeUserFile } from "../../files.ts";
import { withReplay } from "./open.ts";
import { pageOf } from "./page.ts";

/** The `replay export` command. */
export async function exportPage(file: string, flags: { out?: string }): Promise<void> {
  const out = flags.out ?? format({ ...parse(file), base: "", ext: ".html" });
  if (resolve(out) === resolve(file)) throw new InputError(`The page would overwrite ${file}; give another --out.`);
  writeUserFile(out, await withReplay(file, (replay, pack) => pageOf(pack, replay, { file: basename(file) })));
  console.log(out);
}
