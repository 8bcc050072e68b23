import { readFile } from "node:fs/promises";
import { packagePath } from "../paths.ts";

export async function readRuntimeFile(name: string): Promise<Buffer> {
  const hashes = JSON.parse(await readFile(packagePath("dist/server/sandbox/bundles/runtimes.json"), "utf8"));
  return readFile(packagePath(`dist/web/runtimes/${name}-${hashes[name]}.gz`));
}
