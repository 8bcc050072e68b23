import { matchMaker } from "@colyseus/core";
import type { WebSocket } from "ws";
import { InputError, messageOf } from "../../shared/errors.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Scorer } from "../match/host.ts";
import { LocalMatch } from "../match/local-match.ts";
import { SpectatorRoom } from "../watch/spectator-room.ts";
import { RelayedLine } from "./bot-relay.ts";
import { RelayedFeed } from "./feed-relay.ts";
import { type Attempt, attemptOf, type Badge, type ToDirector, type ToWorker } from "./protocol.ts";
import { Link } from "./rpc.ts";

const COUNT_MS = 1000;

/** What a worker does over one link. All of it ends with the link, since `serve` then gives it to others. */
export class Shift {
  readonly ended: Promise<void>;
  readonly #catalog: Catalog;
  readonly #link: Link<ToDirector>;
  readonly #matches = new Map<Attempt, { match: LocalMatch; lines: Map<number, RelayedLine> }>();
  readonly #feeds = new Map<number, RelayedFeed>();

  constructor(socket: WebSocket, catalog: Catalog) {
    this.#catalog = catalog;
    this.ended = new Promise((resolve) => socket.once("close", () => resolve()));
    const counting = setInterval(() => this.#link.tell("countSockets", matchMaker.stats.local.ccu), COUNT_MS);
    this.#link = new Link(socket, { ...this.#matchCalls(), ...this.#feedCalls() } satisfies ToWorker, () => {
      clearInterval(counting);
      for (const { match } of this.#matches.values()) match.abandon();
      matchMaker.disconnectAll();
    });
  }

  /** Resolves to whether the link held. Rejects if `serve` will not have this worker. */
  async enlist(badge: Badge): Promise<boolean> {
    const refusal = await this.#link.ask("enlist", badge).catch(() => undefined);
    if (refusal) throw new InputError(refusal);
    return this.#link.isOpen;
  }

  #matchCalls(): Omit<ToWorker, "openFeed" | "extendFeed" | "reserve"> {
    const matches = this.#matches;
    return {
      open: (order) => {
        const attempt = attemptOf(order);
        const scorer = this.#scorer(attempt);
        try {
          const match = new LocalMatch(this.#catalog.game(order.spec.game), order, scorer);
          matches.set(attempt, { match, lines: new Map() });
        } catch (error) {
          scorer.fail(messageOf(error));
          scorer.release();
          scorer.close([]);
        }
      },
      begin: (attempt) => matches.get(attempt)?.match.begin(),
      setPace: (attempt, pace) => matches.get(attempt)?.match.setPace(pace),
      step: (attempt) => matches.get(attempt)?.match.step(),
      callOff: (attempt) => matches.get(attempt)?.match.callOff(),
      invite: (attempt, seat) => matches.get(attempt)!.match.invite(seat),

      sit: (attempt, id, seat, roundTripMs) => {
        const { match, lines } = matches.get(attempt) ?? {};
        lines?.set(id, new RelayedLine(this.#link, [attempt, id], roundTripMs, (line) => match!.sit(seat, line)));
      },
      hear: (attempt, id, message, timing) => matches.get(attempt)?.lines.get(id)?.hear(message, timing),
      leave: (attempt, id) => {
        const lines = matches.get(attempt)?.lines;
        lines?.get(id)?.leave();
        lines?.delete(id);
      },
    };
  }

  #feedCalls(): Pick<ToWorker, "openFeed" | "extendFeed" | "reserve"> {
    const feeds = this.#feeds;
    const close = (id: number) => feeds.delete(id) && this.#link.tell("closeFeed", id);
    return {
      openFeed: (id, match, spec) => void feeds.set(id, new RelayedFeed(match, spec, () => close(id))),
      extendFeed: (id, page) => feeds.get(id)?.extend(page),
      reserve: (id, ticket) => {
        const feed = feeds.get(id)!;
        return SpectatorRoom.reserve(feed, this.#catalog.game(feed.spec.game), () => this.#link.tell("joined", ticket));
      },
    };
  }

  #scorer(attempt: Attempt): Omit<Scorer, "lose"> {
    const link = this.#link;
    // Once the link has closed the match is abandoned, which is no failure of its game.
    const unlessClosed = (error: unknown) => (link.isOpen ? Promise.reject(error) : undefined);
    return {
      record: (report) => link.ask("record", attempt, report).catch(unlessClosed),
      finish: async (result) =>
        (await link.ask("finish", attempt, result).catch(unlessClosed)) ?? { ...result, seed: null },
      fail: (message) => link.tell("fail", attempt, message),
      release: () => link.tell("release", attempt),
      close: (notes) => {
        this.#matches.delete(attempt);
        link.tell("close", attempt, notes);
      },
    };
  }
}
