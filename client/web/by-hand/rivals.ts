import type { Bot } from "../../sdk/bot.ts";
import { HumanMatch } from "./human-match.ts";
import { legalActions } from "./legal-actions.ts";
import type { Playable } from "./playable.ts";

export const rivalsOf = ({ bots }: Playable) => (bots ? Object.keys(bots) : ["random"]);

export function matchAgainst({ game, bots }: Playable, rival: string, seed: string, seat: number): HumanMatch {
  const chance: Bot = {
    act(_view, { seat, random }) {
      const actions = legalActions(match, seat) ?? [];
      return actions[Math.floor(random() * actions.length)];
    },
  };
  const match = new HumanMatch(game, { name: rival, bot: bots?.[rival] ?? chance }, seed, undefined, seat);
  return match;
}
