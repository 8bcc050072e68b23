import type { LanguageName } from "../code/languages.ts";
import type { FilesJson } from "../code/wire.ts";
import type { Game } from "../games/game.ts";
import type { MatchResult } from "../match/result.ts";
import type { Fault, Start, Turn } from "../protocol/bot.ts";
import type { NamedStanding } from "../tournament/export.ts";
import type { FormatName } from "../tournament/formats/traits.ts";
import type { Duration, Plan } from "../tournament/plan.ts";
import type { Column, Contest, Stage } from "../tournament/state.ts";
import type { AUDIENCES, EventSettings, TournamentControls } from "./requests.ts";

// What the routes under /api answer. Times are ISO 8601.

export type Role = "stranger" | "entrant" | "screen" | "organiser";

/** From the lowest priority to the highest. */
export const PURPOSES = ["exhibition", "practice", "ladder", "tournament", "organiser"] as const;
export type Purpose = (typeof PURPOSES)[number];

export const priorityOf = ({ purpose }: { purpose: Purpose }) => PURPOSES.indexOf(purpose);

/** A tournament's match, or one that the organiser ordered. */
export const isOfficial = (match: { purpose: Purpose }) => priorityOf(match) >= PURPOSES.indexOf("tournament");

export type Audience = (typeof AUDIENCES)[number];

export const MATCH_STATUSES = ["queued", "running", "finished", "void"] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

/** One of a game's options, in the words of JSON Schema. */
export type OptionView = { type?: string; default?: unknown; enum?: unknown[]; minimum?: number; maximum?: number };

export type GameView = Pick<
  Game,
  "name" | "title" | "summary" | "version" | "seats" | "clock" | "hiddenInformation"
> & {
  /** Their defaults. */
  options: Record<string, unknown>;
  optionSchemas: Record<string, OptionView>;
  /** The named ones. */
  maps: string[];
  takesMaps: boolean;
  /** The house bots. */
  bots: string[];
  schemas: GameSchemas;
  /** Whom a person can play in the page: the house bots, or a rival that plays at random, or nobody. */
  byHand: "house" | "random" | null;
};

/** Which bot has a seat. Only a hand-in has a `version`. A `draft` is the editor's, in a trial. */
export type SeatBot = { kind: BotKind | "draft" | "house"; version?: number };

/** `seat` is the challenger's. A match with a `boss` is part of an attempt at it. */
export type MatchChallenge = { seat: number; boss?: string };

export type MatchView = {
  id: string;
  game: string;
  players: string[];
  /** By seat. */
  bots: SeatBot[];
  status: MatchStatus;
  round: number;
  purpose: Purpose;
  audience: Audience;
  seedHash: string;
  createdAt: string;
  tournament?: string;
  place?: MatchPlace;
  /** Its `purpose` is then `practice`. */
  challenge?: MatchChallenge;
  /** Why it stands still, or has not begun. */
  pause?: string;
  /** With the ranks that count, which an overturn may have changed. */
  result?: MatchResult;
  /** Why it is void, or was overturned. */
  ruling?: string;
  /** For the organiser, while it is in play. `paused` is this match's own pause, not the event's. */
  pace?: { paused: boolean; tickMs: number };
  /** For the organiser: those that can be made on it now. */
  rulings?: MatchRulingKind[];
};

/** A tournament's name, a stage's title, and which match of its series or group it is, from 1. */
export type MatchPlace = { tournament: string; stage: string; match: number; playOff: boolean };

export const MATCH_RULINGS = ["overturn", "replay", "void", "undo"] as const;
export type MatchRulingKind = (typeof MATCH_RULINGS)[number];

/** The first few, and how many there are in all. */
export type SomeMatches = { first: MatchView[]; count: number };

/** What a ruling on a match would do. */
export type RulingPreview = {
  /** How the match itself would stand. */
  match: MatchView;
  /** The other matches that would stop counting or be called off, and those that would count again. */
  undone: SomeMatches;
  restored: SomeMatches;
  tournament?: {
    /** The titles of the stages that would have to be played again, in whole or in part. */
    stages: string[];
    waitsForGo: boolean;
    status: TournamentStatus;
    champion: { before: string | null; after: string | null };
  };
};

export type BotKind = "remote" | "submitted" | "hosted";

export type EntrantView = {
  name: string;
  /** Whether any of its remote bots is. */
  connected: boolean;
  /** It has turned challenges off. */
  challenges?: false;
  /** How many of its tokens have been ended, so that a page can tell when to check its own. */
  endedTokens?: number;
  bots: { game: string; kind: BotKind; ready: boolean; version?: number; match?: string }[];
};

export type LadderRow = {
  name: string;
  rank: number;
  skill: number;
  mu: number;
  sigma: number;
  played: number;
  /** Its bot has stayed the same for many matches, and so plays seldom. */
  settled?: true;
};

export type TournamentStatus = "running" | "finished" | "cancelled";

export type TournamentSummary = {
  id: string;
  name: string;
  game: string;
  format: FormatName;
  status: TournamentStatus;
  createdAt: string;
};

/** As the formats give them, but with names for entrants, and each fixture's match once it has one, which may be `queued`. */
export type ContestView = Omit<Contest, "fixtures"> & {
  fixtures: (Omit<Contest["fixtures"][number], "key" | "sharesSeed"> & {
    match: string | null;
    overturned: boolean;
    queued?: true;
  })[];
};
export type StageView = Omit<Stage, "contests"> & { contests: ContestView[] };

export type TournamentView = TournamentSummary &
  TournamentControls & {
    standings: NamedStanding[];
    /** `null` until it is finished, and if nobody who came and stayed is first. */
    champion: string | null;
    columns: Column[];
    stages: StageView[];
    /** The index of the first stage that is not finished, or else of the last. */
    currentStage: number;
    /** The index of the stage that waits for the organiser's go. */
    heldStage: number | null;
    /** Those whose match is due, and whose bot is not there. */
    notReady: string[];
    /** Of its game's rules, for the matches to come. */
    rulesVersion: number | null;
    /** Why it cannot go on as the server now stands. */
    pause: string | null;
  };

/** A round robin's series, which come by the thousand and so are brief. `names` are in the order of the standings. */
export type CrossTableView = { names: string[]; series: CrossSeries[] };

/** `first` and `second` are indexes into `names`, and `winner` is one of the two. `begun` has no match in play. */
export type CrossSeries = [
  first: number,
  second: number,
  stage: number,
  status: "coming" | "live" | "begun" | "finished",
  firstPoints: number,
  secondPoints: number,
  winner: number | null,
];

/** `entrants` is best first, where there is a seeding. */
export type PlanView = Plan & Duration & { entrants: string[] };

export type EventView = Omit<EventSettings, "map"> & {
  map: string | null;
  /** Where contestants reach the server, likeliest first. */
  addresses: string[];
  needsCode: boolean;
  /** Which languages the server's jail can run. Java hand-ins need it, and so do Python's if `pythonInJail` is set. */
  jail: { java: boolean; python: boolean };
  /** Why play stands still. */
  pause: string | null;
  /** For the organiser and the projector. */
  joinCode?: string;
  /** For the organiser. */
  screenToken?: string;
};

export type HelpRow = {
  name: string;
  game: string;
  /** `failing`: most of its last ten turns had a fault. */
  state: "not-connected" | "not-moved" | "failing" | "fine";
  /** Why the server cannot run its hand-in now. */
  obstacle?: string;
  roundTripMs: number | null;
  lastFault: (Pick<Fault, "kind" | "message"> & { match: string }) | null;
};

export type RulingView = {
  at: string;
  kind: MatchRulingKind | "cancel" | "upgrade" | "rename" | "remove" | "reissue" | "extension" | "due-date";
  /** A match's or a tournament's id, or an entrant's name. It is empty for the due date. */
  subject: string;
  reason: string;
  /** The match that it was on, unless that has been erased. */
  match?: Pick<MatchView, "game" | "purpose" | "players" | "place">;
  /** Who won that match once the ruling was made, if it then counted. `null` is a draw. */
  winner?: string | null;
};

export type SampleView = { start: Start; turn: Turn };

/** As much of JSON Schema as Ringside reads. */
export type JsonSchema = {
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | false;
  items?: JsonSchema | false;
  prefixItems?: JsonSchema[];
};

export type GameSchemas = Record<"view" | "action" | "setup", JsonSchema>;

export type RosterOutcome = { names: string[]; added: string[]; warnings?: string[] };

export type RosterRowView = {
  row: number;
  name: string;
  /** The first few of its other cells. */
  values: string[];
  status: "new" | "entered" | "member" | "renamed" | "removed" | "doubtful" | "refused";
  note?: string;
};

/** How a roster would be read. `topRows` are those that could be its heading. */
export type RosterPreview = {
  headingRow: number;
  nameColumns: number[];
  /** Whether any name is in several rows, and whether such rows are read as a team. */
  hasRepeats: boolean;
  teams: boolean;
  columns: string[];
  topRows: { row: number; text: string }[];
  rows: RosterRowView[];
  warnings: string[];
};

/** `bytes` is the size of all its files. */
export type SubmissionView = { version: number; at: string; language: LanguageName; bytes: number };

/** `source` is the entry's text, where it is text. */
export type VersionView = SubmissionView & { entry: string; files: FilesJson; source?: string | undefined };

/** `sockets` are its spectators, pages and SDK bots. `games` are those whose rules it shares with the server. */
export type WorkerView = { url: string; games: string[]; matches: number; sockets: number; reachable: boolean };

/** A process stood still for `ms` in all, shortly before `at`. `worker` is its address, or `null` for the server. */
export type StallView = { at: string; ms: number; worker: string | null };
