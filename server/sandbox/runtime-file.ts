import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { homePath } from "../../client/sdk/home.ts";
import { findServer } from "../../client/sdk/remote/find-server.ts";
import { InputError, messageOf } from "../../shared/errors.ts";
import { withFile } from "../files.ts";
import { packagePath } from "../paths.ts";

const DOWNLOAD_MS = 300_000;

async function placeOf(name: string): Promise<{ hash: string; path: string }> {
  const hash = JSON.parse(await readFile(packagePath("dist/server/sandbox/bundles/runtimes.json"), "utf8"))[name];
  return { hash, path: `runtimes/${name}-${hash}.gz` };
}

/** Puts a runtime where `ringside.mjs` keeps one that it has fetched. */
export async function keepForKit(name: string): Promise<void> {
  const path = homePath((await placeOf(name)).path);
  try {
    if (!existsSync(path)) save(path, await readRuntimeFile(name));
  } catch (error) {
    console.error(`Warning: ${messageOf(error)} ringside.mjs will have to fetch its ${name} runtime from a server.`);
  }
}

/** A runtime that is too large for `ringside.mjs`, which fetches it once from the event's server. */
export async function readRuntimeFile(name: string): Promise<Buffer> {
  const { hash, path } = await placeOf(name);
  if (existsSync(packagePath(`dist/web/${path}`))) return readFile(packagePath(`dist/web/${path}`));

  // It is run as code, and comes over plain http.
  const isRight = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex") === hash;
  const saved = existsSync(homePath(path)) ? await readFile(homePath(path)) : undefined;
  if (saved && isRight(saved)) return saved;
  const fetched = await download(name, path).catch((error) => {
    const remedy = "Download ringside.mjs from the event's server again, or set RINGSIDE_SERVER to its address.";
    throw new InputError(`ringside.mjs must fetch its ${name} runtime once. ${messageOf(error)} ${remedy}`);
  });
  if (!isRight(fetched)) throw new InputError(`The ${name} runtime that the server sent is damaged; try again.`);
  save(homePath(path), fetched);
  return fetched;
}

async function download(name: string, path: string): Promise<Buffer> {
  const address = process.env.RINGSIDE_SERVER || process.env.RINGSIDE_KIT_ORIGIN;
  if (!address) throw new Error("It knows of no server.");
  const { server } = await findServer(address);
  console.error(`Fetching the ${name} runtime from ${server}.`);
  const response = await fetch(`${server}/${path}`, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
  if (!response.ok) throw new Error(`${server} has another version of Ringside.`);
  return Buffer.from(await response.arrayBuffer());
}

/** Other processes may be reading or writing it. */
function save(path: string, bytes: Buffer): void {
  withFile(path, "write", () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, bytes);
    renameSync(`${path}.${process.pid}`, path);
  });
}
