import type { LanguageName } from "../../shared/code/languages.ts";
import type { WantedRules } from "../games/catalog.ts";

/** What a match asks of the process that hosts it. */
export type Needs = {
  rules: WantedRules;
  priority: keyof typeof LIMITS;
  /** How many of its bots take a thread or a process. */
  localBots: number;
  houseBots: string[];
  jailed: LanguageName[];
  /** One of its bots may have to reach that process. */
  hasRemoteBot: boolean;
  /** One of its bots is a program on the organiser's machine. */
  hasOwnCopy: boolean;
};

/** The most that one process hosts. Matches of low priority leave room for the others, and challenges have their own. */
const LIMITS = {
  high: { matches: 256, localBots: 48 },
  low: { matches: 64, localBots: 16 },
  challenge: { matches: 16, localBots: 8 },
};

export function hasRoom(hosted: readonly Needs[], { priority, localBots }: Needs): boolean {
  const limits = LIMITS[priority];
  const inPlay = hosted.filter((needs) => (needs.priority === "challenge") === (priority === "challenge"));
  if (inPlay.length >= limits.matches) return false;
  return localBots === 0 || inPlay.reduce((sum, needs) => sum + needs.localBots, localBots) <= limits.localBots;
}

/** Whether any of its bots thinks on the host, where it shares the cores with those of other matches. */
export const runsBots = ({ localBots, houseBots }: Needs) => localBots + houseBots.length > 0;
