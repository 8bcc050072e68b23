import { createServer, type Server } from "node:http";
import type { Cluster } from "../../cluster/serve/cluster.ts";
import { Director } from "../../event/director.ts";
import { BotEndpoint } from "../../event/lobby/bot-endpoint.ts";
import { Lobby } from "../../event/lobby/lobby.ts";
import type { DirectorOptions } from "../../event/parts.ts";
import { examine } from "../../grading/examiner.ts";
import { createApp } from "../../http/app.ts";
import { fewATurn } from "../../net/few-a-turn.ts";
import { addressesOf, refuseUpgrade } from "../../net/listen.ts";
import { hasReservation, openRooms } from "../../net/transport.ts";
import { EventNews } from "../../news/event-news.ts";
import type { StallLog } from "../../stalls.ts";
import { Feeds } from "../../watch/feeds.ts";
import { Spectators } from "../../watch/spectators.ts";

/** `url` is where clients reach the event, if that is through a proxy. */
type Options = Omit<DirectorOptions, "lobby" | "examine"> & {
  url?: string | undefined;
  cluster?: Cluster | undefined;
  stalls?: StallLog;
};

type EventServer = { director: Director; news: EventNews; http: Server; addresses(): string[] };

/** Puts the server together. It does nothing until `http` listens and the director begins. */
export async function assembleServer({ url, cluster, stalls, ...options }: Options): Promise<EventServer> {
  const { store, catalog } = options;
  const lobby = new Lobby();
  const director = new Director({ ...options, lobby, examine, workers: cluster });
  const addresses = (): string[] => (url ? [url] : addressesOf(http));
  const news = new EventNews(director, addresses);
  const app = await createApp({
    director,
    catalog,
    feeds: new Feeds(director),
    news,
    spectators: new Spectators((spec) => catalog.packFor(spec).game, cluster?.audiences.reserve),
    eventId: store.eventId,
    addresses,
    stalls: () => stalls?.list() ?? [],
    workers: () => cluster?.view() ?? [],
  });
  const bots = new BotEndpoint(lobby, director.commands.admitBot);
  const http = createServer(fewATurn(app)).on("upgrade", (request, socket, head) => {
    if (/^\/bot\/?(\?|$)/.test(request.url ?? "")) bots.upgrade(request, socket, head);
    else if (!hasReservation(request)) refuseUpgrade(socket);
  });
  await openRooms(http, cluster?.roomOptions);
  return { director, news, http, addresses };
}
