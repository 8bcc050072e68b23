#!/usr/bin/env node
// Ringside for contestants, in one file that needs only Node.js 20.19 or later.
//   node ringside.mjs --help
//   import { connect, maze } from "./ringside.mjs";
// Bots run in processes and threads that start from files, so on first use it unpacks itself into ~/.ringside/kits.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { brotliDecompressSync } from "node:zlib";

// A server fills in its own address as it hands this out. Python's runtime is fetched from there when it is first needed.
process.env.RINGSIDE_KIT_ORIGIN = "";

const folder = resolve(process.env.RINGSIDE_HOME || join(homedir(), ".ringside"), "kits", "$HASH");

function unpack() {
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    const archive = brotliDecompressSync(Buffer.from(packed(), "base64"));
    let at = archive.indexOf("\n") + 1;
    for (const [path, size] of JSON.parse(archive.subarray(0, at))) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), archive.subarray(at, at + size));
      at += size;
    }
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function stop(sentence) {
  console.error(`ringside: ${sentence}`);
  process.exit(2);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) stop(`It needs Node.js 20.19 or later, not ${process.version}.`);
try {
  if (!existsSync(folder)) unpack();
} catch (error) {
  // Another process may have got there first.
  if (!existsSync(folder)) stop(`Cannot write ${folder} (${error.code}); set RINGSIDE_HOME to a folder of your own.`);
}

const load = (path) => import(pathToFileURL(join(folder, path)).href);
const [, script = ""] = process.argv;
if (existsSync(script) && realpathSync(script) === fileURLToPath(import.meta.url)) load("dist/server/commands/main.js");

export const { $EXPORTS } = await load("dist/client/sdk/index.js");

function packed() {
  return "$PACKED";
}
