import type { RulesId } from "../../../shared/match/spec.ts";
import { mayPass, served } from "../app/api.ts";
import type { Renderer } from "../renderers/renderer.ts";

/** A built-in game's files serve all of its versions, and a plug-in has its own for each. */
export const urlOf = (folder: "renderers" | "games" | "bots", { game, rulesVersion }: RulesId) =>
  new URL(`${folder}/${encodeURIComponent(game)}.js?version=${rulesVersion}`, location.href).href;

const misses = new Map<string, number>();

/** A module at `urlOf`. A browser remembers one that it failed to load, so each new try has an address of its own. */
export function importServed<T>(url: string): Promise<{ default: T }> {
  const attempt = () => import(/* @vite-ignore */ misses.has(url) ? `${url}&try=${misses.get(url)}` : url);
  return attempt().catch(async () => {
    misses.set(url, (misses.get(url) ?? 0) + 1);
    // An import does not say whether it was the server or the module that failed.
    await served(url);
    return attempt();
  });
}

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
    const { default: shared } = await importServed<Renderer>(url);
    return shared.hotspots ? shared : (await importServed<Renderer>(`${url}&copy=${opened++ % COPIES}`)).default;
  } catch (error) {
    if (mayPass(error)) throw error;
    throw new Error(`The renderer of ${rules.game} could not be loaded. Reload the page to try again.`);
  }
}
