import { once, setMaxListeners } from "node:events";
import { requestFromIPC, ServerError, subscribeIPC } from "@colyseus/core";
import type { Catalog } from "../../games/catalog.ts";
import { CodeReceiver } from "../../match/code-transfer.ts";
import type { LocalHost } from "../../match/local-match.ts";
import type { WatchedPresence } from "../../net/redis-presence.ts";
import { closeAllRooms, countClients, ownProcessId } from "../../net/room.ts";
import { NewsCopy } from "../../news/source.ts";
import { newToken } from "../../secrets.ts";
import type { Feed } from "../../watch/feed.ts";
import { crowd } from "../../watch/spectator-room.ts";
import { heartbeat } from "../heartbeat.ts";
import { JOIN_MS, type Load, topicOf, type WorkerInfo } from "../protocol.ts";

/** What a placed room is made with: the stay that `serve` meant, and the one that there is. */
export type RoomRequest = { stay: string; current: Stay };

/** What a worker does between joining the cluster and being cut off. All of it ends then, as `serve` gives it to others. */
export class Stay extends AbortController {
  readonly id = newToken();
  readonly ended = once(this.signal, "abort");
  readonly presence: WatchedPresence;
  readonly catalog: Catalog;
  readonly host: LocalHost;
  readonly code = new CodeReceiver();
  /** Those that a room here shows, by match. */
  readonly feeds = new Map<string, Feed>();
  readonly news = new NewsCopy();
  readonly #serveTopic: string;

  constructor(serveTopic: string, presence: WatchedPresence, catalog: Catalog, host: LocalHost) {
    super();
    this.#serveTopic = serveTopic;
    this.presence = presence;
    this.catalog = catalog;
    this.host = host;
    setMaxListeners(0, this.signal);
    this.ended.then(() => Promise.all([closeAllRooms(), presence.unsubscribe(topicOf(this.id, "files"))]));
  }

  /** If `serve` does not answer, the stay has ended. */
  async join(about: Omit<WorkerInfo, "stay" | "processId">): Promise<void> {
    const { id, presence, signal } = this;
    const load = (): Load => ({ sockets: countClients(), spectators: crowd.size });
    const heard = heartbeat(presence, this, topicOf(id, "worker-beats"), load);
    await Promise.all([
      presence.listen(topicOf(id, "serve-beats"), heard, signal),
      presence.listen(topicOf(id, "news"), this.news.set, signal),
      subscribeIPC(presence, topicOf(id, "files"), (_, [news]) => this.code.hear(news)),
    ]);
    const info: WorkerInfo = { ...about, stay: id, processId: ownProcessId() };
    const answer = (await this.tell("join", info)) as { warning?: string } | undefined;
    if (!answer) this.abort();
    else if (answer.warning) console.error(answer.warning);
  }

  /** Resolves to `undefined` if `serve` does not answer. */
  tell(request: "join" | "noteStall" | "closeAudience", ...args: unknown[]): Promise<unknown> {
    return requestFromIPC(this.presence, this.#serveTopic, request, args, JOIN_MS).catch(() => undefined);
  }

  /** A request for a room may arrive long after the stay that it was meant for. */
  named(id: string): Stay {
    if (id !== this.id || this.signal.aborted) throw new ServerError(410, "That stay has ended.");
    return this;
  }
}
