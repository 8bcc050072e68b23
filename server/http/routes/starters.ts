import { Router } from "express";
import { zipSync } from "fflate";
import type { StarterView } from "../../../shared/event/starters.ts";
import type { Catalog } from "../../games/catalog.ts";
import { type Starter, startersOf } from "../../games/starters.ts";

const viewOf = ({ files, ...starter }: Starter): StarterView => ({
  ...starter,
  files: files.map(({ name }) => ({ name, url: `starters/${starter.game}/${starter.language}/${name}` })),
  zip: `starters/${starter.game}-${starter.language}.zip`,
});

export function starterRoutes(catalog: Catalog): Router {
  const starters = catalog.packs.flatMap((pack) => startersOf(pack)).map(viewOf);
  return Router().get("/starters", (_request, response) => response.json(starters));
}

/** The starters' files, one by one and as zips. */
export function starterDownloads(catalog: Catalog): Router {
  const router = Router();
  function offer(url: string, type: string, make: () => string | Buffer): void {
    let made: string | Buffer | undefined;
    router.get(`/${url}`, (_request, response) => {
      made ??= make();
      response.type(type).set("Cache-Control", "no-cache").send(made);
    });
  }

  for (const starter of catalog.packs.flatMap((pack) => startersOf(pack))) {
    const { files, zip } = viewOf(starter);
    for (const [index, { url }] of files.entries()) offer(url, "text/plain", starter.files[index]!.read);
    const contents = () => Object.fromEntries(starter.files.map(({ name, read }) => [name, read()]));
    // Packing would hold up the matches, and what is large is packed already.
    offer(zip, "application/zip", () => Buffer.from(zipSync(contents(), { level: 0 })));
  }

  return router;
}
