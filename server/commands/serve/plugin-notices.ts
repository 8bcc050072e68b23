import type { GamePack } from "../../games/pack.ts";
import { handOutOf } from "../../games/plugins/hand-out.ts";

/** What the organiser should know of what a plug-in gives away, and of what its starters lack. */
export function pluginNoticesOf(pack: GamePack): string[] {
  const { game, plugin, hasSecretBots } = pack;
  if (!plugin) return [];
  const isPublic = `The house bots of ${game.name} are handed out to contestants. To keep them on the server, put \`export const secret = true\` in ${plugin.bots}.`;
  return [...(hasSecretBots ? [] : [isPublic]), ...handOutOf(pack).warnings];
}
