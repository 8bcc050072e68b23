import { queryOf } from "../app/address.ts";

/** The server ignores the space, which keeps a browser from taking a stored name ".." for a step up the path. */
export const entrantPath = (name: string) => `entrants/${encodeURIComponent(`${name} `)}`;

/** The tab's list, or with a name, that entrant's files. */
export const linkToHandIns = (game: string, entrant?: string) =>
  `#/console?${queryOf({ tab: "hand-ins", game, entrant })}`;
