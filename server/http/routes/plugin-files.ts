import { Router } from "express";
import { readUserText } from "../../files.ts";
import { handPlayOf } from "../../games/by-hand.ts";
import type { Catalog } from "../../games/catalog.ts";
import { renderMarkdown } from "../../games/markdown.ts";
import { RULES_LIMIT } from "../../games/plugins/folder.ts";
import { linkRules, rendererOf } from "../../games/plugins/link.ts";

/** The plug-ins' parts of the page. `?version=` chooses among a game's versions; left out, it is the newest. */
export async function pluginFiles(catalog: Catalog): Promise<Router> {
  const router = Router();
  for (const pack of catalog.versions) {
    const { game, plugin } = pack;
    if (!plugin) continue;
    const newest = catalog.game(game.name).version;
    const offer = (url: string, type: string, text: string) =>
      router.get(`/${url}`, ({ query: { version = newest } }, response, next) => {
        if (Number(version) === game.version) response.type(type).set("Cache-Control", "no-cache").send(text);
        else next();
      });
    // Made now, so that a fault stops the start and a later edit does not reach a running event.
    const rules = plugin.rules ? readUserText(plugin.rules, RULES_LIMIT) : `# ${game.title}\n\n${game.summary}`;
    offer(`renderers/${game.name}.js`, "text/javascript", await rendererOf(pack));
    offer(`games/${game.name}.js`, "text/javascript", await linkRules(pack));
    offer(`rules/${game.name}.html`, "text/html", renderMarkdown(rules));
    const bots = game.version === newest && (await handPlayOf(pack)).botsModule;
    if (bots) offer(`bots/${game.name}.js`, "text/javascript", bots);
  }
  return router;
}
