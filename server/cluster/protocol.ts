import { readFileSync } from "node:fs";
import type { JournalEntry } from "../../shared/match/journal.ts";
import type { Note } from "../../shared/match/notes.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import type { FromBot, MatchMessage } from "../../shared/protocol/bot.ts";
import type { Invitation } from "../../shared/protocol/room.ts";
import type { FileNews, Listed } from "../match/code-transfer.ts";
import type { MatchAssignment, MatchPace, SeatSpec } from "../match/host.ts";
import type { JailVersions } from "../match/jails.ts";
import type { RoundReport } from "../match/referee/referee.ts";
import { packagePath } from "../paths.ts";
import type { Feed } from "../watch/feed.ts";
import type { LoadedRules } from "./loaded-rules.ts";

// All that `serve` and a worker say to each other.

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;

export const ROUTE = "/cluster";
/** The header in which each end shows its key. */
export const KEY_HEADER = "x-ringside-key";

/** What `serve` keeps in Redis. Whoever can read it may be a worker. */
export type ServerNotice = { event: string; addresses: string[]; workerKey: string; directorKey: string };

export type WorkerInfo = {
  version: string;
  /** Where bots and browsers reach it. */
  url: string;
  games: LoadedRules[];
  jail?: JailVersions;
};

/** One try at playing a match. What is said of an earlier one finds nobody listening. */
export type Attempt = `${string}#${number}`;

export const attemptOf = ({ match }: Omit<MatchAssignment, "seats">): Attempt => `${match}#0`;

/** For how long a bot has had the turn `id`, by the clock of the process where its socket ends. */
export type Timing = { id: number; elapsedMs: number; roundTripMs: number };

export type FeedStatus = { status: ReturnType<Feed["status"]>; pause: string | null; result: MatchResult | null };

/** The next entries of a feed. `feedStatus` comes only with the last of those that may be known. */
export type FeedPage = { entries: JournalEntry[]; feedStatus?: FeedStatus };

export type ToWorker = {
  warn(message: string): void;

  keepFile(news: FileNews): void;
  open(assignment: Omit<MatchAssignment, "seats">, seats: Listed<SeatSpec>[]): void;
  begin(attempt: Attempt): void;
  setPace(attempt: Attempt, pace: MatchPace): void;
  step(attempt: Attempt): void;
  callOff(attempt: Attempt, result: MatchResult | null): void;
  expel(attempt: Attempt, seat: number): void;
  invite(attempt: Attempt, seat: number): Promise<Invitation>;

  sit(attempt: Attempt, channel: number, seat: number, roundTripMs: number): void;
  hear(attempt: Attempt, channel: number, message: FromBot, timing: Timing): void;
  leave(attempt: Attempt, channel: number): void;

  openFeed(feed: number, match: string, spec: MatchSpec): void;
  extendFeed(feed: number, page: FeedPage): void;
  reserve(feed: number, ticket: number): Promise<unknown>;
};

export type ToDirector = {
  /** Answers with a sentence if the worker is of no use to this event. */
  register(info: WorkerInfo): string | undefined;
  countSockets(sockets: number): void;
  noteStall(ms: number): void;

  record(attempt: Attempt, report: RoundReport): void | Promise<void>;
  finish(attempt: Attempt, result: MatchResult): Promise<MatchResult>;
  fail(attempt: Attempt, message: string): void;
  suspend(attempt: Attempt, message: string): void;
  release(attempt: Attempt): void;
  close(attempt: Attempt, notes: Note[]): void;

  send(attempt: Attempt, channel: number, message: MatchMessage): void;
  isReading(attempt: Attempt, channel: number): boolean;
  time(attempt: Attempt, channel: number): Promise<Timing | undefined>;

  joined(ticket: number): void;
  closeFeed(feed: number): void;
};
