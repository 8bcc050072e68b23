import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { RequestHandler } from "express";

type Asset = { plain: Buffer; gzipped: Buffer };

async function load(path: string): Promise<Asset> {
  const plain = await readFile(path);
  return { plain, gzipped: await promisify(gzip)(plain) };
}

/** The page's scripts and styles. Each is named for its content, so it is compressed once, and browsers keep it. */
export function assets(folder: string): RequestHandler<{ name: string }> {
  const names = new Set(readdirSync(folder));
  const loaded = new Map<string, Promise<Asset>>();
  return async (request, response, next) => {
    const { name } = request.params;
    if (!names.has(name)) return next();
    if (!loaded.has(name)) loaded.set(name, load(join(folder, name)));
    const asset = await loaded.get(name)!.catch(() => void loaded.delete(name));
    if (!asset) return next();
    response.type(extname(name)).vary("accept-encoding").set("Cache-Control", "public, max-age=31536000, immutable");
    if (request.acceptsEncodings("gzip")) response.set("content-encoding", "gzip").end(asset.gzipped);
    else response.end(asset.plain);
  };
}
