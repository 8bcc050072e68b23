// Builds what tells an editor about the SDK: ringside.d.ts, and the Python helper with the same types in it.
import { mkdirSync, writeFileSync } from "node:fs";
import { buildPythonHelper } from "./python-helper.mjs";
import { gameDeclarations } from "./types/game.mjs";
import { readSdk } from "./types/read-sdk.mjs";
import { declarationsOf } from "./types/typescript.mjs";

/** The types of ringside.mjs, for a program that imports it. */
const KIT_TYPES = `/// <reference path="ringside.d.ts" />\nexport * from "ringside";\n`;

export async function buildTypes() {
  const sdk = readSdk();
  mkdirSync("dist/starters", { recursive: true });
  const declarations = declarationsOf(sdk);
  writeFileSync("dist/starters/ringside.d.ts", declarations);
  // The ringside.d.ts of a folder that holds a plug-in.
  writeFileSync("dist/starters/with-game.d.ts", `${declarations}\n${gameDeclarations()}`);
  writeFileSync("dist/starters/ringside.d.mts", KIT_TYPES);
  await buildPythonHelper(sdk);
}
