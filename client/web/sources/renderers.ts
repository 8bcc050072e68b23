import type { RulesId } from "../../../shared/match/spec.ts";
import { loadRenderer } from "../player/match-source.ts";
import type { Renderer } from "../renderers/renderer.ts";

/** A built-in game's files serve all of its versions, and a plug-in has its own for each. */
export const urlOf = (folder: "renderers" | "games", { game, rulesVersion }: RulesId) =>
  new URL(`${folder}/${encodeURIComponent(game)}.js?version=${rulesVersion}`, location.href).href;

/** More than the boards that a page has open at once. A module is never freed, so they are used in turn. */
const COPIES = 16;
let opened = 0;

/**
 * A server offers every game's renderer at the same place, whether the game is built in or plugged in.
 * Only one with `hotspots` has been asked to keep no state, so each match gets its own copy of any other.
 */
export async function rendererOf(rules: RulesId): Promise<Renderer> {
  const url = urlOf("renderers", rules);
  try {
    const shared = await loadRenderer(url);
    return shared.hotspots ? shared : await loadRenderer(`${url}&copy=${opened++ % COPIES}`);
  } catch {
    throw new Error(`The renderer of ${rules.game} could not be loaded. Reload the page to try again.`);
  }
}
