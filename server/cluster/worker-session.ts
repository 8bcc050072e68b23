import type { WebSocket } from "ws";
import { InputError } from "../../shared/errors.ts";
import type { Catalog } from "../games/catalog.ts";
import { CodeReceiver } from "../match/code-transfer.ts";
import type { MatchRecorder, SeatSpec } from "../match/host.ts";
import type { LocalHost, LocalMatch } from "../match/local-match.ts";
import { closeAllRooms, countClients } from "../net/room.ts";
import { SpectatorRoom } from "../watch/spectator-room.ts";
import { RelayedChannel } from "./bot-relay.ts";
import { RelayedFeed } from "./feed-relay.ts";
import { type Attempt, attemptOf, type ToDirector, type ToWorker, type WorkerInfo } from "./protocol.ts";
import { Rpc } from "./rpc.ts";

const COUNT_MS = 1000;

/** What a worker does over one link. All of it ends with the link, since `serve` then gives it to others. */
export class WorkerSession {
  readonly ended: Promise<void>;
  readonly #catalog: Catalog;
  readonly #host: LocalHost;
  readonly #rpc: Rpc<ToDirector>;
  readonly #matches = new Map<Attempt, { match: LocalMatch; channels: Map<number, RelayedChannel> }>();
  readonly #code = new CodeReceiver();
  readonly #feeds = new Map<number, RelayedFeed>();

  constructor(socket: WebSocket, catalog: Catalog, host: LocalHost) {
    this.#host = host;
    this.#catalog = catalog;
    this.ended = new Promise((resolve) => socket.once("close", () => resolve()));
    const counting = setInterval(() => this.#rpc.tell("countSockets", countClients()), COUNT_MS);
    const calls: ToWorker = { warn: console.error, ...this.#matchCalls(), ...this.#feedCalls() };
    this.#rpc = new Rpc(socket, calls, () => {
      clearInterval(counting);
      for (const { match } of this.#matches.values()) match.abandon();
      closeAllRooms();
    });
  }

  /** Resolves to whether the link held. Rejects if `serve` will not have this worker. */
  async register(info: WorkerInfo): Promise<boolean> {
    const refusal = await this.#rpc.ask("register", info).catch(() => undefined);
    if (refusal) throw new InputError(refusal);
    return this.#rpc.isOpen;
  }

  /** Resolves to whether `serve` heard. */
  tellOfStall(ms: number): Promise<boolean> {
    return this.#rpc.ask("noteStall", ms).then(
      () => true,
      () => false,
    );
  }

  #matchCalls(): Omit<ToWorker, "warn" | "openFeed" | "extendFeed" | "reserve"> {
    const matches = this.#matches;
    return {
      keepFile: (news) => this.#code.hear(news),
      open: (rest, seats) => {
        const assignment = { ...rest, seats: this.#code.restore<SeatSpec>(seats) };
        const attempt = attemptOf(assignment);
        matches.set(attempt, { match: this.#host(assignment, this.#recorder(attempt)), channels: new Map() });
      },
      begin: (attempt) => matches.get(attempt)?.match.begin(),
      setPace: (attempt, pace) => matches.get(attempt)?.match.setPace(pace),
      step: (attempt) => matches.get(attempt)?.match.step(),
      callOff: (attempt, result) => matches.get(attempt)?.match.callOff(result ?? undefined),
      expel: (attempt, seat) => matches.get(attempt)?.match.expel(seat),
      invite: (attempt, seat) => matches.get(attempt)!.match.invite(seat),

      sit: (attempt, id, seat, roundTripMs) => {
        const { match, channels } = matches.get(attempt) ?? {};
        channels?.set(
          id,
          new RelayedChannel(this.#rpc, [attempt, id], roundTripMs, (channel) => match!.sit(seat, channel)),
        );
      },
      hear: (attempt, id, message, timing) => matches.get(attempt)?.channels.get(id)?.hear(message, timing),
      leave: (attempt, id) => {
        const channels = matches.get(attempt)?.channels;
        channels?.get(id)?.leave();
        channels?.delete(id);
      },
    };
  }

  #feedCalls(): Pick<ToWorker, "openFeed" | "extendFeed" | "reserve"> {
    const feeds = this.#feeds;
    const close = (id: number) => feeds.delete(id) && this.#rpc.tell("closeFeed", id);
    return {
      openFeed: (id, match, spec) => void feeds.set(id, new RelayedFeed(match, spec, () => close(id))),
      extendFeed: (id, page) => feeds.get(id)?.extend(page),
      reserve: (id, ticket) => {
        const feed = feeds.get(id)!;
        return SpectatorRoom.reserve(feed, this.#catalog.packFor(feed.spec).game, () =>
          this.#rpc.tell("joined", ticket),
        );
      },
    };
  }

  #recorder(attempt: Attempt): Omit<MatchRecorder, "lose"> {
    const rpc = this.#rpc;
    // Once the link has closed the match is abandoned, which is no failure of its game.
    const unlessClosed = (error: unknown) => (rpc.isOpen ? Promise.reject(error) : undefined);
    return {
      record: (report) => rpc.ask("record", attempt, report).catch(unlessClosed),
      finish: async (result) =>
        (await rpc.ask("finish", attempt, result).catch(unlessClosed)) ?? { ...result, seed: null },
      fail: (message) => rpc.tell("fail", attempt, message),
      suspend: (message) => rpc.tell("suspend", attempt, message),
      release: () => rpc.tell("release", attempt),
      close: (notes) => {
        this.#matches.delete(attempt);
        rpc.tell("close", attempt, notes);
      },
    };
  }
}
