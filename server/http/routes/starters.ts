import { readFileSync } from "node:fs";
import { Router } from "express";
import { zipSync } from "fflate";
import { LRUCache } from "lru-cache";
import type { StarterView } from "../../../shared/event/starters.ts";
import { MB } from "../../../shared/sizes.ts";
import type { Catalog } from "../../games/catalog.ts";
import { type Starter, startersOf } from "../../games/starters.ts";
import { packagePath } from "../../paths.ts";

const KIT = "ringside.mjs";
const NO_ORIGIN = 'RINGSIDE_KIT_ORIGIN = ""';

/** A server is reached under a few addresses, and a stranger can name any number. */
const KEPT_BYTES = 32 * MB;

/** A plug-in's file may have any name, and some signs that a URL allows have a meaning in a route. */
const encoded = (path: string) =>
  path.replace(/[^\w./-]/gu, (sign) => Buffer.from(sign).toString("hex").toUpperCase().replace(/../g, "%$&"));

const viewOf = ({ files, ...starter }: Starter): StarterView => ({
  ...starter,
  files: files.map(({ name }) => ({ name, url: `starters/${starter.game}/${starter.language}/${encoded(name)}` })),
  zip: `starters/${starter.game}-${starter.language}.zip`,
});

export function starterRoutes(catalog: Catalog): Router {
  const starters = catalog.packs.flatMap((pack) => startersOf(pack)).map(viewOf);
  return Router().get("/starters", (_request, response) => response.json(starters));
}

/** `ringside.mjs` is told where it came from, to fetch its runtimes there. */
function from(origin: string, name: string, contents: Buffer): Buffer {
  if (name !== KIT) return contents;
  const at = contents.indexOf(NO_ORIGIN);
  const filled = Buffer.from(NO_ORIGIN.replace('""', () => JSON.stringify(origin)));
  return Buffer.concat([contents.subarray(0, at), filled, contents.subarray(at + NO_ORIGIN.length)]);
}

/** `ringside.mjs`, and the starters' files, one by one and as zips. */
export function starterDownloads(catalog: Catalog): Router {
  const router = Router();
  const made = new LRUCache<string, Buffer>({
    maxSize: KEPT_BYTES,
    sizeCalculation: (bytes, key) => bytes.length + key.length,
  });
  function offer(url: string, type: string, make: (origin: string) => Buffer): void {
    router.get(`/${url}`, ({ headers: { host = "" } }, response) => {
      const key = `${host}/${url}`;
      const bytes = made.get(key) ?? make(host);
      made.set(key, bytes);
      response.type(type).set("Cache-Control", "no-cache").send(bytes);
    });
  }

  offer(KIT, "text/javascript", (origin) => from(origin, KIT, readFileSync(packagePath(`dist/web/${KIT}`))));
  for (const starter of catalog.packs.flatMap((pack) => startersOf(pack))) {
    const { files, zip } = viewOf(starter);
    for (const [index, { name, read }] of starter.files.entries()) {
      offer(files[index]!.url, "text/plain", (origin) => from(origin, name, read()));
    }
    const contents = (origin: string) =>
      Object.fromEntries(starter.files.map(({ name, read }) => [name, from(origin, name, read())]));
    // Packing would hold up the matches, and what is large is packed already.
    offer(zip, "application/zip", (origin) => Buffer.from(zipSync(contents(origin), { level: 0 })));
  }

  return router;
}
