import type { MapChoice } from "../match/spec.ts";

/** An entrant as the formats know it: its place in the seeding or the draw, from 0. */
export type Position = number;

/** How a fixture ended. Lists are by seat. */
export type FixtureResult = {
  ranks: readonly number[];
  scores: readonly number[];
  /** The seats that did not play. Whatever their ranks and scores say, they come last and earn nothing. */
  forfeits?: readonly number[] | undefined;
  /** Those of them whose entrants had been removed. */
  removed?: readonly number[] | undefined;
};

/** Those who have left a tournament, and what must stay as it was all the same. */
export type Departures = {
  /** In the order in which they left. One who left after the end `keepsRank`, and is only paired no more. */
  gone: readonly { entrant: string; keepsRank?: boolean }[];
  /** The `pairings` of the stages that have begun. Such a stage keeps its pairs whenever the results lead to them. */
  kept: readonly string[];
};

export const NO_DEPARTURES: Departures = { gone: [], kept: [] };

/** A `no-show` has forfeited every match so far. */
export type Absence = "removed" | "no-show";

/** By fixture key. A result that no fixture asks for is ignored. */
export type Results = ReadonlyMap<string, FixtureResult>;

/** One match that the format asks for. */
export type Fixture = {
  /** Says where in the tournament it is, and who plays in which seat. */
  key: string;
  /** By seat. */
  players: string[];
  mapName: string | null;
  playOff: boolean;
  result: FixtureResult | null;
  /** Others of its stage play on the same seed. */
  sharesSeed: boolean;
};

/** A fixture that can be played now. */
export type ReadyFixture = {
  key: string;
  /** An index into `stages`. */
  stage: number;
  contest: string;
  players: string[];
  /** `seedOf` makes its seed from this. */
  seedLabel: string;
  /** Others play on the same seed, so it must not change. */
  sharesSeed: boolean;
  map: MapChoice | null;
};

export type Origin = { contest: string; take: "winner" | "loser" };

type Slot = {
  /** `null` until it is known who comes. */
  entrant: string | null;
  from: Origin | null;
  /** A match gives 1 for each opponent beaten and a half for each tied with: in a series, this is matches won. */
  points: number;
  /** The total of the game's own scores. */
  score: number;
  /** From 1, once the contest is finished. */
  place: number | null;
};

/** Entrants who meet over one or more matches. A `solo` is one entrant's match in `survival`. */
export type Contest = {
  id: string;
  kind: "series" | "group" | "solo" | "bye";
  status: "waiting" | "playing" | "finished";
  slots: Slot[];
  /** Those played, and then the one that is due. */
  fixtures: Fixture[];
  /** The fewest and the most matches that it can take. The fewest is 0 if it may not be needed. */
  length: { min: number; max: number };
  /** `null` until it is finished, and for a drawn series in a league. */
  winner: string | null;
  /** A sentence, where points alone did not give the winner. */
  tieBreak: string | null;
};

export type Stage = {
  title: string;
  /** Which part of a double-elimination bracket it belongs to. */
  side: "winners" | "losers" | "final" | null;
  contests: Contest[];
  finished: boolean;
};

export type Column = { key: string; title: string };

type TournamentStanding = {
  entrant: string;
  /** Shared by those who went out together, and by those who never played. */
  rank: number;
  /** The place in the seeding or the draw, from 1. */
  seeding: number;
  /** Has nothing more to play. */
  done: boolean;
  /** By the key of a column. */
  figures: Record<string, number>;
  /** A sentence, where a tie-break set it apart from a neighbour. */
  tieBreak: string | null;
  absence: Absence | null;
};

/** It is never changed. A contest that a result leaves as it was is the same object in the next state. */
export type TournamentState = {
  /** All of them from the start, in the order of play. */
  stages: Stage[];
  /** In the order of their stages. An entrant may be in several. */
  ready: ReadyFixture[];
  /** By stage: a token for its pairs, in a format that pairs those who are left. */
  pairings: string[];
  /** Those who have gone out of a knockout. */
  out: ReadonlySet<string>;
  columns: Column[];
  /** Best first, so the first N are the seeding for a tournament that follows. */
  standings: TournamentStanding[];
  finished: boolean;
  /** `null` until it is finished, and if there is no one first among those who came and stayed. */
  champion: string | null;
};

/** The result of a match that was not played, because these seats were not there. The others share first place. */
export function forfeitResult(seats: number, forfeits: readonly number[]): FixtureResult {
  const ranks = Array.from({ length: seats }, (_, seat) => (forfeits.includes(seat) ? seats - forfeits.length + 1 : 1));
  return { ranks, scores: ranks.map(() => 0), forfeits };
}
