// Whether a person can play a game in the page, and against whom.
import { runInNewContext } from "node:vm";
import { messageOf } from "../../shared/errors.ts";
import type { GameView } from "../../shared/event/views.ts";
import { listedActions } from "../../shared/games/listed-actions.ts";
import type { GamePack } from "./pack.ts";
import { linkBots, rendererOf } from "./plugins/link.ts";

type HandPlay = {
  rivals: GameView["byHand"];
  /** A plug-in's house bots as an ES module. Its export takes "ringside" and "ringside/game", and gives the bots. */
  botsModule?: string;
  /** Why a plug-in has no rivals. It is for the organiser, as it may hold a path. */
  obstacle?: string;
};

const LOAD_LIMIT_MS = 10_000;

const known = new WeakMap<GamePack, Promise<HandPlay>>();

export function handPlayOf(pack: GamePack): Promise<HandPlay> {
  if (!known.has(pack)) known.set(pack, findOut(pack));
  return known.get(pack)!;
}

async function findOut(pack: GamePack): Promise<HandPlay> {
  const { game, plugin, hasSecretBots } = pack;
  if (!plugin) return { rivals: (await hasControls(pack)) ? "house" : null };
  const refused = (why: string) => ({ rivals: null, obstacle: `Nobody can play ${game.name} by hand, as ${why}` });
  if (hasSecretBots) {
    if (game.model || listedActions(game)) return { rivals: "random" };
    return refused('its house bots are secret, and with no "model" its actions cannot be listed for a random rival.');
  }
  try {
    const maker = await linkBots(plugin.bots);
    await tryWithoutNode(maker);
    return { rivals: "house", botsModule: `export default ${maker};\n` };
  } catch (error) {
    return refused(`its house bots do not load in a browser: ${messageOf(error).split("\n")[0]}`);
  }
}

/** For a built-in game, whose renderer needs no DOM until it draws. */
async function hasControls(pack: GamePack): Promise<boolean> {
  const { default: renderer } = await import(`data:text/javascript,${encodeURIComponent(await rendererOf(pack))}`);
  return renderer.controls !== undefined;
}

/** Throws if the bots need `process` or the like as they load. This is no sandbox: the file has run here already. */
async function tryWithoutNode(maker: string): Promise<void> {
  const sdk = await Promise.all([import("../../client/sdk/helpers.ts"), import("../../client/sdk/game.ts")]);
  const web = { performance, crypto, structuredClone, TextEncoder, TextDecoder, URL, atob, btoa, setTimeout };
  runInNewContext(`(${maker})(...sdk)`, { ...web, sdk }, { timeout: LOAD_LIMIT_MS });
}
