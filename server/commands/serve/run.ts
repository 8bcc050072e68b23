import { createServer } from "node:http";
import { resolve } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { Authenticator } from "../../event/access/authenticator.ts";
import { Disclosure } from "../../event/access/disclosure.ts";
import { Director } from "../../event/director.ts";
import { BotEndpoint } from "../../event/lobby/bot-endpoint.ts";
import { Lobby } from "../../event/lobby/lobby.ts";
import { Players } from "../../event/players.ts";
import { Registry } from "../../event/registry.ts";
import { Catalog } from "../../games/catalog.ts";
import { createApp } from "../../http/app.ts";
import { type FoundBot, findBot, freeze } from "../../match/bot-source.ts";
import type { Host } from "../../match/host.ts";
import { LocalMatch } from "../../match/local-match.ts";
import { addressesOf, listen, refuseUpgrade } from "../../net/listen.ts";
import { hasReservation, openRooms } from "../../net/transport.ts";
import { newId, newToken } from "../../secrets.ts";
import { Store } from "../../store/store.ts";
import { printBanner } from "./banner.ts";

export type ServeFlags = {
  port: number;
  host?: string;
  data: string;
  game?: string;
  joinCode?: string;
  url?: string;
  redis?: string;
  bot?: [name: string, bot: string][];
};

/** The `serve` command: it builds the server from its parts. There is no shutdown, as a stop is survived like a crash. */
export async function serve(flags: ServeFlags): Promise<void> {
  const catalog = await Catalog.load();
  const copies = (flags.bot ?? []).map(([name, bot]) => ({ name, copy: freeze(findBot(bot, catalog.houseNames())) }));
  if (flags.joinCode?.trim() === "") throw new InputError("The join code cannot be empty.");

  const store = new Store(flags.data);
  store.db.on("trouble", () => console.error(store.db.trouble ?? "The disk has room again: play goes on."));
  const givenToken = process.env.RINGSIDE_ADMIN_TOKEN?.trim() || undefined;
  const organiserToken = givenToken ?? store.setting("organiser", newToken);
  const authenticator = new Authenticator(store, organiserToken, flags.joinCode);
  const lobby = new Lobby();
  const registry = new Registry(store, catalog, authenticator, lobby);

  const hosted = new Map<number, FoundBot>();
  for (const { name, copy } of copies) {
    registry.enrol([name]);
    if (hosted.has(registry.find(name).id)) throw new InputError(`--bot names ${name} twice.`);
    hosted.set(registry.find(name).id, copy);
  }

  const here: Host = (order, recorder) => new LocalMatch(catalog.game(order.spec.game), order, recorder);
  const cluster =
    flags.redis === undefined
      ? undefined
      : await (await import("../../cluster/cluster.ts")).Cluster.open(flags.redis, {
          event: store.setting("id", newId),
          catalog,
          here,
          url: flags.url,
        });
  const host = cluster?.host ?? here;
  const director = new Director(store, catalog, lobby, new Players(store, catalog, lobby, hosted), host);
  if (flags.game) director.settings.update({ game: flags.game });

  const addresses = (): string[] => (flags.url ? [flags.url] : addressesOf(http));
  const disclosure = new Disclosure(director);
  const http = createServer(createApp({ director, registry, authenticator, disclosure, addresses, cluster }));
  const botEndpoint = new BotEndpoint(lobby, (hello, address) => registry.admit(hello, address));
  http.on("upgrade", (request, socket, head) => {
    if (/^\/bot\/?(\?|$)/.test(request.url ?? "")) botEndpoint.upgrade(request, socket, head);
    else if (cluster?.isWorker(request)) cluster.upgrade(request, socket, head);
    else if (!hasReservation(request)) refuseUpgrade(socket);
  });
  await openRooms(http, cluster?.roomOptions);
  await listen(http, flags.port, flags.host);
  await cluster?.announce(() => addressesOf(http));

  // All that matters is in the store, so a fault in one request or timer need not end everyone's match.
  process.on("uncaughtException", (error) => console.error(error));
  director.begin();
  for (const game of store.matches.games().filter((name) => !catalog.has(name))) {
    console.error(`This event has matches of ${game}, which wait until the server is started with its --plugin.`);
  }
  const { screenToken, joinCode } = authenticator;
  printBanner({
    addresses: addresses(),
    game: director.settings.now.game,
    data: resolve(flags.data),
    organiserToken: givenToken ? undefined : organiserToken,
    screenToken: givenToken ? undefined : screenToken,
    joinCode,
  });
}
