import { Router } from "express";
import { zipSync } from "fflate";
import type { StarterView } from "../../../shared/event/starters.ts";
import { readUserText } from "../../files.ts";
import type { Catalog } from "../../games/catalog.ts";
import { renderMarkdown } from "../../games/markdown.ts";
import { linkModule, rendererOf } from "../../games/plugins/link.ts";
import { type Starter, startersOf } from "../../games/starters.ts";

const RULES_LIMIT = 2 ** 20;

const viewOf = ({ files, ...starter }: Starter): StarterView => ({
  ...starter,
  files: files.map(({ name }) => ({ name, url: `starters/${starter.game}/${starter.language}/${name}` })),
  zip: `starters/${starter.game}-${starter.language}.zip`,
});

export function starterRoutes(catalog: Catalog): Router {
  const starters = catalog.packs.flatMap((pack) => startersOf(pack)).map(viewOf);
  return Router().get("/starters", (_request, response) => response.json(starters));
}

/** What a contestant or a page may fetch beside the built files: starters, and the plug-ins' parts of the page. */
export function downloads(catalog: Catalog): Router {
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

  for (const { game, plugin } of catalog.packs) {
    if (!plugin) continue;
    // Made now, so that a fault stops the start and a later edit does not reach a running event.
    const [renderer, rules] = [rendererOf(plugin), linkModule(plugin.game)];
    const text = plugin.rules ? readUserText(plugin.rules, RULES_LIMIT) : `# ${game.title}\n\n${game.summary}`;
    offer(`renderers/${game.name}.js`, "text/javascript", () => renderer);
    offer(`games/${game.name}.js`, "text/javascript", () => rules);
    offer(`rules/${game.name}.html`, "text/html", () => renderMarkdown(text));
  }
  return router;
}
