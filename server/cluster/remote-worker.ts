import type { WebSocket } from "ws";
import type { RulesId } from "../../shared/match/spec.ts";
import { CodeSender } from "../match/code-transfer.ts";
import type { HostedMatch, MatchAssignment, MatchRecorder } from "../match/host.ts";
import type { Feed } from "../watch/feed.ts";
import { FeedSender } from "./feed-relay.ts";
import type { LoadedRules } from "./loaded-rules.ts";
import { type Attempt, attemptOf, type ToDirector, type ToWorker, type WorkerInfo } from "./protocol.ts";
import { RemoteMatch } from "./remote-match.ts";
import { Rpc } from "./rpc.ts";

/** A seat that is not taken by then has expired. */
const TICKET_MS = 15_000;

export type WorkerList = {
  register(worker: RemoteWorker): string | undefined;
  unregister(worker: RemoteWorker): void;
  noteStall(worker: RemoteWorker, ms: number): void;
};

/** One worker, for as long as its link lasts, as `serve` has it. */
export class RemoteWorker {
  info!: WorkerInfo;
  /** Those of its rules that are the same as the server's. */
  rules: LoadedRules[] = [];
  /** Its spectators and SDK bots as it last counted them, and the spectators sent to it since. */
  sockets = 0;
  readonly #rpc: Rpc<ToWorker>;
  /** If the link closes, its matches are lost and go elsewhere. */
  readonly #code = new CodeSender((news) => this.#rpc.ask("keepFile", news).catch(() => {}));
  readonly #matches = new Map<Attempt, RemoteMatch>();
  readonly #senders = new Map<Feed, FeedSender>();
  readonly #tickets = new Map<number, () => void>();
  #lastTicket = 0;

  constructor(socket: WebSocket, list: WorkerList) {
    this.#rpc = new Rpc(socket, this.#calls(list), () => {
      list.unregister(this);
      for (const sender of this.#senders.values()) sender.close();
      for (const match of this.#matches.values()) {
        match.release();
        match.recorder.lose();
      }
    });
  }

  get matches(): number {
    return this.#matches.size;
  }

  knows({ game, rulesVersion }: RulesId, houseBots: readonly string[] = []): boolean {
    const known = this.rules.find(({ name, version }) => name === game && version === rulesVersion);
    return known !== undefined && houseBots.every((bot) => known.bots.includes(bot));
  }

  warn(message: string): void {
    this.#rpc.tell("warn", message);
  }

  host(assignment: MatchAssignment, recorder: MatchRecorder): HostedMatch {
    const match = new RemoteMatch(this.#rpc, this.#code, assignment, recorder);
    this.#matches.set(attemptOf(assignment), match);
    return match;
  }

  async reserve(feed: Feed, joined: () => void): Promise<unknown> {
    this.sockets++;
    const sender = this.#senders.get(feed) ?? new FeedSender(feed, this.#rpc);
    this.#senders.set(feed, sender);
    await sender.caughtUp;
    const ticket = ++this.#lastTicket;
    this.#tickets.set(ticket, joined);
    setTimeout(() => this.#tickets.delete(ticket), TICKET_MS).unref();
    return this.#rpc.ask("reserve", sender.id, ticket);
  }

  #calls(list: WorkerList): ToDirector {
    const matches = this.#matches;
    const channelOf = (attempt: Attempt, channel: number) => matches.get(attempt)?.channels.get(channel);
    return {
      register: (info) => {
        this.info = info;
        return list.register(this);
      },
      countSockets: (sockets) => {
        this.sockets = sockets;
      },
      noteStall: (ms) => list.noteStall(this, ms),

      record: (attempt, report) => matches.get(attempt)?.recorder.record(report),
      finish: (attempt, result) => matches.get(attempt)!.finish(result),
      fail: (attempt, message) => matches.get(attempt)?.recorder.fail(message),
      suspend: (attempt, message) => matches.get(attempt)?.recorder.suspend(message),
      release: (attempt) => matches.get(attempt)?.release(),
      close: (attempt, notes) => {
        const match = matches.get(attempt);
        matches.delete(attempt);
        match?.recorder.close(notes);
      },

      send: (attempt, channel, message) => channelOf(attempt, channel)?.send(message),
      isReading: (attempt, channel) => channelOf(attempt, channel)?.isReading() ?? false,
      time: async (attempt, channel) => channelOf(attempt, channel)?.settledTiming(),

      joined: (ticket) => this.#tickets.get(ticket)?.(),
      closeFeed: (id) => {
        for (const [feed, sender] of this.#senders) if (sender.id === id && this.#senders.delete(feed)) sender.close();
      },
    };
  }
}
