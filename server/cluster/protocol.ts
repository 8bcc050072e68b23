import type { MatchStatus } from "../../shared/event/views.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import type { FromBot, MatchMessage } from "../../shared/protocol/bot.ts";
import type { LoadedRules } from "../games/loaded-rules.ts";
import type { Listed } from "../match/code-transfer.ts";
import type { HostedMatch, MatchAssignment, MatchRecorder, SeatSpec } from "../match/host.ts";
import type { JailVersions } from "../match/jails.ts";

/** Colyseus' two seconds are too few for a long journal. A worker that has gone is noticed by its heartbeat. */
export const CALL_MS = 120_000;
/** How long a worker waits for `serve` to answer. For half of it, `serve` may be trying the address of one that joins. */
export const JOIN_MS = 5000;

/** What `serve` keeps in Redis. It takes requests on `topic`. `url` is where people reach it, and `addresses` its own. */
export type Notice = { event: string; version: string; topic: string; url: string; addresses: string[] };
export const NOTICE_KEY = "ringside:director";

/** `stay` is new each time that a worker joins, so nothing said in an earlier stay finds a listener. */
export type WorkerInfo = { stay: string; processId: string; url: string; games: LoadedRules[]; jail: JailVersions };

/** What a worker says with each heartbeat. */
export type Load = { sockets: number; spectators: number };

/** A number is a placement, whose orders these are. */
export const topicOf = (stay: string, what: number | "files" | "news" | "serve-beats" | "worker-beats") =>
  `ringside:${stay}:${what}`;

/** A match as it goes to a worker: its code is sent ahead, and the rounds played so far are in a stream. */
export type Placement = Omit<MatchAssignment, "seats" | "journal"> & {
  number: number;
  seats: Listed<SeatSpec>[];
  journal: { key: string; length: number } | undefined;
};

/** How far an audience may know its match. The stream has every round before this says so. */
export type FeedState = { rounds: number; status: MatchStatus; pause: string | null; result: MatchResult | null };

/** A feed as it goes to a worker. `key` names its stream, and the topic of each later state. */
export type FeedCopy = { match: string; spec: MatchSpec; key: string; state: FeedState };

/** For how long a bot has had the turn `id`, by the clock of the process where its socket ends. */
export type Timing = { id: number; elapsedMs: number; roundTripMs: number };
export type Checked = Timing & { isReading: boolean };

/** What `serve` publishes for one placement. A channel is a bot whose socket ends at `serve`. */
export type Orders = Pick<HostedMatch, "begin" | "setPace" | "step" | "callOff" | "expel"> & {
  /** What was last reported is in the store. For a result, `told` is what the bots may know of it. */
  saved(outcome: { told?: MatchResult | undefined; error?: string }): void;
  sit(channel: number, seat: number, roundTripMs: number): void;
  hear(channel: number, message: FromBot, timing: Timing): void;
  checked(channel: number, checked: Checked | null): void;
  leave(channel: number): void;
};

/** What a placement adds to the stream that `serve` reads. */
export type Reports = Omit<MatchRecorder, "finish" | "lose"> & {
  finish(result: MatchResult): void;
  send(channel: number, message: MatchMessage): void;
  check(channel: number): void;
};

type Calls = Record<string, (...args: never[]) => unknown>;

/** One of the calls as JSON: its name, and then its arguments. */
export type Message<Of extends Calls> = { [Name in keyof Of]: [Name, ...Parameters<Of[Name]>] }[keyof Of];

export const deliver = <Of extends Calls>(calls: Of, [name, ...args]: Message<Of>) =>
  calls[name]!(...(args as never[]));
