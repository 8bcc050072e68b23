import { basename, format, parse, resolve } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { writeUserFile } from "../../files.ts";
import type { PluginFlags } from "../flags.ts";
import { withReplay } from "./open.ts";
import { pageOf } from "./page.ts";

/** The `replay export` command. */
export async function exportPage(file: string, flags: PluginFlags & { out?: string }): Promise<void> {
  const out = flags.out ?? format({ ...parse(file), base: "", ext: ".html" });
  if (resolve(out) === resolve(file)) throw new InputError(`The page would overwrite ${file}; give another --out.`);
  writeUserFile(out, await withReplay(file, flags, (replay, pack) => pageOf(pack, replay, basename(file))));
  console.log(out);
}
