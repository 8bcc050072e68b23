import type { MatchPlace, TournamentSummary } from "./views.ts";

// What the routes for spectators' picks answer.

/** `open` is how many of its matches can be picked now. */
export type PickableTournament = TournamentSummary & { open: number };

/** How the room has picked for one match. The lists are by seat. */
export type Split = { players: string[]; counts: number[]; isOpen: boolean };

export type PickRow = Split & {
  /** What a pick names. */
  fixture: string;
  place: Omit<MatchPlace, "tournament">;
  /** Its series may be decided before it. */
  ifNeeded: boolean;
  match: string | null;
  /** The seat that the caller has picked. */
  mine: number | null;
  /** The seats that were right to pick, once the result is public. After a draw or a walkover there are none. */
  winners: number[] | null;
};

/** `right` is the score. Among equals, fewer `wrong` is better. `sharing` is how many have this rank. */
export type Tipster = { nickname: string; rank: number; sharing: number; right: number; wrong: number };

export type PicksView = {
  /** The soonest first, and how many there are in all. */
  open: PickRow[];
  openCount: number;
  /** The caller's picks that have closed, the latest first. */
  closed: PickRow[];
  /** The best of those who have been right at all, and how many have had a pick scored. */
  tipsters: Tipster[];
  tipsterCount: number;
  /** `null` before the caller's first pick. It has a `rank` once a pick has been scored. */
  me: (Omit<Tipster, "rank" | "sharing"> & { rank: number | null }) | null;
  /** Only for a caller who gives no picker. It differs whenever anyone's closed picks or score may. */
  settled?: string;
};

/** For the organiser. `busiest` is the address from which the most have come. */
export type PickersView = { count: number; busiest: { address: string; count: number } | null };
