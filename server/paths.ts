import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const root = dirname(createRequire(import.meta.url).resolve("ringside/package.json"));

/** A file of the installed package. Threads and child processes start from `dist/`, even under the tests. */
export const packagePath = (path: string) => join(root, path);

export const readManifest = (): { version: string; description: string } =>
  JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
