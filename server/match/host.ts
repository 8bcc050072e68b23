import type { Launch } from "../../client/sdk/process/tree.ts";
import type { BotCode } from "../../shared/code/bot-code.ts";
import type { JournalEntry } from "../../shared/match/journal.ts";
import type { Note } from "../../shared/match/notes.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import type { Invitation } from "../../shared/protocol/room.ts";
import type { Needs } from "./needs.ts";
import type { RoundReport } from "./referee/referee.ts";
import type { BotChannel, SeatHandle } from "./seats/remote-seat.ts";

// All that passes between the director and a match, so that a match can run in another process.

export type SeatSpec =
  | { kind: "house"; name: string }
  | { kind: "process"; launch: Launch }
  | { kind: "sandbox" | "jail"; code: BotCode }
  | { kind: "remote" }
  | { kind: "empty" };

export type MatchAssignment = {
  match: string;
  needs: Needs;
  spec: MatchSpec;
  seats: SeatSpec[];
  /** Given when the match was started before: the rounds played so far. */
  journal?: JournalEntry[] | undefined;
};

export type MatchPace = { paused: boolean; tickMs: number };

/** The director's end of a match. */
export interface MatchRecorder {
  /** The next turn waits for this. */
  record(report: RoundReport): void | Promise<void>;
  /** Resolves, once the result is safe, to what the bots may be told of it. */
  finish(result: MatchResult): Promise<MatchResult>;
  /** The game threw, or the host failed, so the match cannot go on. `message` is a sentence. */
  fail(message: string): void;
  /** The journal does not play again under these rules, so the match must wait for the right ones. */
  suspend(message: string): void;
  /** The bots have heard their last from this host, and may be seated elsewhere. */
  release(): void;
  /** The last call, whatever the ending, with what the bots logged after the last round. */
  close(notes: Note[]): void;
  /** In place of `close`: the host has gone, so a match that is not over needs another. */
  lose(): void;
}

/** The match's end. */
export interface HostedMatch {
  readonly isOnWorker?: boolean;
  /** Called once the pace is set and the bots that are there are seated. */
  begin(): void;
  setPace(pace: MatchPace): void;
  step(): void;
  /** The bots are told `result`, or else that the match is void. */
  callOff(result?: MatchResult): void;
  /** The seat misses every turn from now on, and is not waited for. */
  expel(seat: number): void;
  /** Gives a remote seat to a bot that will come to the match's room. */
  invite(seat: number): Promise<Invitation>;
  /** Gives a remote seat to a bot whose socket ends at the director. */
  sit(seat: number, channel: BotChannel): SeatHandle;
}

export type Host = (assignment: MatchAssignment, recorder: MatchRecorder) => HostedMatch;

/** The other processes to which a `Host` may give matches. */
export type Workers = { haveRoomFor(needs: Needs): boolean };
