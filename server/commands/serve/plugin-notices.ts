import { handPlayOf } from "../../games/by-hand.ts";
import type { GamePack } from "../../games/pack.ts";
import { handOutOf } from "../../games/plugins/hand-out.ts";

/** What the organiser should know of what a plug-in gives away, and of what its game or its starters lack. */
export async function pluginNoticesOf(pack: GamePack): Promise<string[]> {
  const { game, plugin } = pack;
  if (!plugin) return [];
  const { copy, warnings: ofStarters } = handOutOf(pack);
  const warnings = [...(pack.warnings ?? []), ...ofStarters];
  if (!copy?.hasHouse && !(await handPlayOf(pack)).botsModule) return warnings;
  const remedy = `To keep them on the server, put \`export const secret = true\` in ${plugin.bots}.`;
  return [`The house bots of ${game.name} are handed out to contestants. ${remedy}`, ...warnings];
}
