import { readFileSync } from "node:fs";
import { type Request, Router } from "express";
import { zipSync } from "fflate";
import type { StarterView } from "../../../shared/event/starters.ts";
import type { Catalog } from "../../games/catalog.ts";
import { type Starter, startersOf } from "../../games/starters.ts";
import { packagePath } from "../../paths.ts";

const KIT = "ringside.mjs";

const viewOf = ({ files, ...starter }: Starter): StarterView => ({
  ...starter,
  files: files.map(({ name }) => ({ name, url: `starters/${starter.game}/${starter.language}/${name}` })),
  zip: `starters/${starter.game}-${starter.language}.zip`,
});

export function starterRoutes(catalog: Catalog): Router {
  const starters = catalog.packs.flatMap((pack) => startersOf(pack)).map(viewOf);
  return Router().get("/starters", (_request, response) => response.json(starters));
}

/** `ringside.mjs` is told where it came from, to fetch its runtimes there. */
function forCaller(name: string, contents: Buffer, { headers }: Request): Buffer {
  if (name !== KIT) return contents;
  const filled = `RINGSIDE_KIT_ORIGIN = ${JSON.stringify(headers.host ?? "")}`;
  return Buffer.from(contents.toString().replace('RINGSIDE_KIT_ORIGIN = ""', () => filled));
}

/** `ringside.mjs`, and the starters' files, one by one and as zips. */
export function starterDownloads(catalog: Catalog): Router {
  const router = Router();
  function offer(url: string, type: string, make: (request: Request) => Buffer): void {
    router.get(`/${url}`, (request, response) => {
      response.type(type).set("Cache-Control", "no-cache").send(make(request));
    });
  }

  offer(KIT, "text/javascript", (request) => forCaller(KIT, readFileSync(packagePath(`dist/web/${KIT}`)), request));
  for (const starter of catalog.packs.flatMap((pack) => startersOf(pack))) {
    const { files, zip } = viewOf(starter);
    for (const [index, { name, read }] of starter.files.entries()) {
      offer(files[index]!.url, "text/plain", (request) => forCaller(name, read(), request));
    }
    const contents = (request: Request) =>
      Object.fromEntries(starter.files.map(({ name, read }) => [name, forCaller(name, read(), request)]));
    // Packing would hold up the matches, and what is large is packed already.
    offer(zip, "application/zip", (request) => Buffer.from(zipSync(contents(request), { level: 0 })));
  }

  return router;
}
