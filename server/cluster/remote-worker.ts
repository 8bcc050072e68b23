import type { WebSocket } from "ws";
import type { MatchSpec } from "../../shared/match/spec.ts";
import type { HostedMatch, MatchOrder, Scorer } from "../match/host.ts";
import type { Feed } from "../watch/feed.ts";
import { FeedSender } from "./feed-relay.ts";
import { type Attempt, attemptOf, type Badge, type ToDirector, type ToWorker } from "./protocol.ts";
import { RemoteMatch } from "./remote-match.ts";
import { Link } from "./rpc.ts";

/** A seat that is not taken by then has expired. */
const TICKET_MS = 15_000;

export type Roll = { enlist(worker: RemoteWorker): string | undefined; strike(worker: RemoteWorker): void };

/** One worker, for as long as its link lasts, as `serve` has it. */
export class RemoteWorker {
  badge!: Badge;
  /** Its spectators and SDK bots as it last counted them, and the spectators sent to it since. */
  sockets = 0;
  readonly #link: Link<ToWorker>;
  readonly #matches = new Map<Attempt, RemoteMatch>();
  readonly #senders = new Map<Feed, FeedSender>();
  readonly #tickets = new Map<number, () => void>();
  #lastTicket = 0;

  constructor(socket: WebSocket, roll: Roll) {
    this.#link = new Link(socket, this.#calls(roll), () => {
      roll.strike(this);
      for (const sender of this.#senders.values()) sender.close();
      for (const match of this.#matches.values()) {
        match.release();
        match.scorer.lose();
      }
    });
  }

  get matches(): number {
    return this.#matches.size;
  }

  knows({ game, rulesVersion }: Pick<MatchSpec, "game" | "rulesVersion">, houseBots: readonly string[] = []): boolean {
    const known = this.badge.games.find(({ name }) => name === game);
    return known?.version === rulesVersion && houseBots.every((bot) => known.bots.includes(bot));
  }

  host(order: MatchOrder, scorer: Scorer): HostedMatch {
    const match = new RemoteMatch(this.#link, order, scorer);
    this.#matches.set(attemptOf(order), match);
    return match;
  }

  async reserve(feed: Feed, joined: () => void): Promise<unknown> {
    this.sockets++;
    const sender = this.#senders.get(feed) ?? new FeedSender(feed, this.#link);
    this.#senders.set(feed, sender);
    await sender.caughtUp;
    const ticket = ++this.#lastTicket;
    this.#tickets.set(ticket, joined);
    setTimeout(() => this.#tickets.delete(ticket), TICKET_MS).unref();
    return this.#link.ask("reserve", sender.id, ticket);
  }

  #calls(roll: Roll): ToDirector {
    const matches = this.#matches;
    const lineOf = (attempt: Attempt, line: number) => matches.get(attempt)?.lines.get(line);
    return {
      enlist: (badge) => {
        this.badge = badge;
        return roll.enlist(this);
      },
      countSockets: (sockets) => {
        this.sockets = sockets;
      },

      record: (attempt, report) => matches.get(attempt)?.scorer.record(report),
      finish: (attempt, result) => matches.get(attempt)!.finish(result),
      fail: (attempt, message) => matches.get(attempt)?.scorer.fail(message),
      release: (attempt) => matches.get(attempt)?.release(),
      close: (attempt, notes) => {
        const match = matches.get(attempt);
        matches.delete(attempt);
        match?.scorer.close(notes);
      },

      send: (attempt, line, message) => lineOf(attempt, line)?.send(message),
      isReading: (attempt, line) => lineOf(attempt, line)?.isReading() ?? false,
      time: async (attempt, line) => lineOf(attempt, line)?.settledTiming(),

      joined: (ticket) => this.#tickets.get(ticket)?.(),
      closeFeed: (id) => {
        for (const [feed, sender] of this.#senders) if (sender.id === id && this.#senders.delete(feed)) sender.close();
      },
    };
  }
}
