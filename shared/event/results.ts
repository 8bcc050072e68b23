import type { SeatOutcome } from "../ranks.ts";
import type { SeatBot } from "./views.ts";

// An entrant's own results in one game.

export const PLAYS = ["rated", "unrated"] as const;

/** `version`, `opponent` and `map` are each the `key` of a row. */
export type ResultFilter = {
  play?: (typeof PLAYS)[number];
  version?: string;
  opponent?: string;
  map?: string;
};

/** `score` is the share of its opponents that it finished ahead of, from 0 to 1. One that it was level with counts half. */
export type Tally = Record<SeatOutcome, number> & { score: number };

export type ResultRow = Tally & { key: string };

/** `own` stands for the entrant's other versions. */
export type OpponentRow = ResultRow & { name: string; kind: "entrant" | "removed" | "house" | "own" };

/** The keys of the rows that have no map's name. */
export const NO_MAP = "none";
export const UNDISCLOSED_MAP = "undisclosed";

export type MapRow = ResultRow & { name?: string };

/** How much higher a version scores than the one `over` which it is set, give or take `margin`. */
export type Gain = { over: number; by: number; margin: number };

/** `skill` is as of its last rated match. */
export type VersionRow = ResultRow & { bot: SeatBot; skill?: number; gain?: Gain };

/** The skill after so many rated matches, the last of which was made `at` that time. */
export type RatingPoint = { played: number; at: string; skill: number };

export type RatingCurve = {
  points: RatingPoint[];
  /** Each bot's first match, where it took over from another. */
  marks: { played: number; bot: SeatBot }[];
  /** The ladder is being rated again, so some points may yet move. */
  mending: boolean;
};

export type ResultsView = {
  total: Tally;
  versions: VersionRow[];
  opponents: OpponentRow[];
  maps: MapRow[];
  rating: RatingCurve;
};

export const matchesIn = ({ won, drawn, lost }: Tally) => won + drawn + lost;
