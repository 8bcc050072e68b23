// Builds what tells an editor about the SDK: ringside.d.ts, and the Python helper with the same types in it.
import { mkdirSync, writeFileSync } from "node:fs";
import { buildPythonHelper } from "./python-helper.mjs";
import { readSdk } from "./types/read-sdk.mjs";
import { declarationsOf } from "./types/typescript.mjs";

export async function buildTypes() {
  const sdk = readSdk();
  mkdirSync("dist/starters", { recursive: true });
  writeFileSync("dist/starters/ringside.d.ts", declarationsOf(sdk));
  await buildPythonHelper(sdk);
}
