// As much of Node as a bot needs to read its own files.
import { FOLDER } from "../../script.ts";
import { TextDecoder, withoutBom } from "./bytes.ts";
import { fs } from "./fs.ts";
import { files, type Host, host } from "./host.ts";
import { path } from "./path.ts";
import { URL, url } from "./url.ts";

/** Gives the exports of each module, as JSON. */
export function install(calls: Host, sizesJson: string, hidden: object): string {
  Object.assign(host, calls);
  for (const [name, size] of JSON.parse(sizesJson)) files.set(`${FOLDER}/${name}`, { index: files.size, size });
  const node = { "node:fs": fs, "node:fs/promises": fs.promises, "node:path": path, "node:url": url };
  const readJson = (file: string) => JSON.parse(withoutBom(String(fs.readFileSync(file, "utf8"))));
  Object.assign(hidden, { node, readJson });
  Object.assign(globalThis, { URL, TextDecoder });
  return JSON.stringify(Object.fromEntries(Object.entries(node).map(([name, all]) => [name, Object.keys(all)])));
}
