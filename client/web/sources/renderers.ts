import type { RulesId } from "../../../shared/match/spec.ts";
import { loadRenderer } from "../player/match-source.ts";

/** A built-in game's files serve all of its versions, and a plug-in has its own for each. */
export const urlOf = (folder: "renderers" | "games", { game, rulesVersion }: RulesId) =>
  new URL(`${folder}/${encodeURIComponent(game)}.js?version=${rulesVersion}`, location.href).href;

/** A server offers every game's renderer at the same place, whether the game is built in or plugged in. */
export const rendererOf = (rules: RulesId) =>
  loadRenderer(urlOf("renderers", rules)).catch(() => {
    throw new Error(`The renderer of ${rules.game} could not be loaded. Reload the page to try again.`);
  });
