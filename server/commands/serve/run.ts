import { resolve } from "node:path";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { handPlayOf } from "../../games/by-hand.ts";
import { Catalog } from "../../games/catalog.ts";
import { type BotSource, findBot, freeze } from "../../match/bot-source.ts";
import { Jails } from "../../match/jails.ts";
import { localHost } from "../../match/local-match.ts";
import { checkBots, checkGame } from "../../match/offline/checks.ts";
import { steadyTime } from "../../match/referee/time.ts";
import { addressesOf, listen } from "../../net/listen.ts";
import { newToken } from "../../secrets.ts";
import { StallLog, watchForStalls } from "../../stalls.ts";
import { isDiskTrouble } from "../../store/database.ts";
import { Store } from "../../store/store.ts";
import type { PluginFlags } from "../flags.ts";
import { printBanner } from "./banner.ts";
import { pluginNoticesOf } from "./plugin-notices.ts";
import { assembleServer } from "./server.ts";

type ServeFlags = PluginFlags & {
  port: number;
  host?: string;
  data: string;
  withoutWal?: boolean;
  game?: string;
  joinCode?: string;
  url?: string;
  redis?: string;
  jail?: boolean;
  sandbox?: boolean;
  bot?: [name: string, bot: string][];
};

/** The `serve` command. There is no shutdown, as a stop is survived like a crash. */
export async function serve(flags: ServeFlags): Promise<void> {
  try {
    await start(flags);
  } catch (error) {
    if (!isDiskTrouble(error)) throw error;
    throw new InputError(
      `The disk that holds ${resolve(flags.data)} is full or failing. Make room, and start again: nothing is lost.`,
    );
  }
}

async function start(flags: ServeFlags): Promise<void> {
  const catalog = await Catalog.load(flags.plugin);
  const copies = (flags.bot ?? []).map(([name, bot]) => ({
    name,
    copy: freeze(findBot(bot, catalog.versions, flags)),
  }));
  await checkBots(copies.map(({ copy }) => copy));
  if (flags.joinCode?.trim() === "") throw new InputError("The join code cannot be empty.");

  const store = new Store(flags.data, flags.withoutWal);
  if (store.db.warning) console.error(store.db.warning);
  const givenToken = process.env.RINGSIDE_ADMIN_TOKEN?.trim() || undefined;
  const organiserToken = givenToken ?? store.setting("organiser", newToken);

  const { url, joinCode, redis } = flags;
  const jails = flags.jail ? await Jails.open([flags.data]) : Jails.OFF;
  if (flags.jail) console.error(jails.report());
  const here = localHost(catalog, jails);
  const stalls = new StallLog();
  const cluster =
    redis === undefined
      ? undefined
      : await (await import("../../cluster/serve/cluster.ts")).Cluster.open(redis, {
          event: store.eventId,
          catalog,
          here,
          jails,
          url,
          stalls,
        });
  const { director, news, http, addresses } = await assembleServer({
    ...{ store, catalog, jails, host: cluster?.host ?? here, time: steadyTime },
    ...{ organiserToken, joinCode, url, cluster, stalls },
  });
  director.commands.startWithGame(flags.game);
  for (const warning of director.commands.hostBots(copies)) console.error(warning);
  await listen(http, flags.port, flags.host);
  await cluster?.announce(() => addressesOf(http), news.sourceFor("stranger"));

  // All that matters is in the store, so a fault in one request or timer need not end everyone's match.
  process.on("uncaughtException", (error) => console.error(error));
  store.db.on("trouble", () => console.error(store.db.trouble ?? "The disk has room again: play goes on."));
  director.begin();
  watchForStalls((ms) => stalls.add(ms));
  for (const { game, rulesVersion } of store.matches.rules().filter((rules) => catalog.whyMissing(rules))) {
    const rules = catalog.has(game) ? `version ${rulesVersion} of ${game}` : game;
    console.error(`This event has matches of ${rules}, which wait until the server is started with its --plugin.`);
  }
  for (const line of (await Promise.all(catalog.packs.map(pluginNoticesOf))).flat()) console.error(line);
  for (const { obstacle } of await Promise.all(catalog.packs.map(handPlayOf))) if (obstacle) console.error(obstacle);
  for (const { obstacle } of director.queries.helpBoard()) if (obstacle) console.error(obstacle);
  const { game, screenToken, signUp } = director.queries.event({ role: "organiser" });
  if (flags.game && flags.game !== game) {
    console.error(
      `The event's game is still ${game}, in spite of --game ${flags.game}. Change it under Settings in the console.`,
    );
  }
  for (const { name, copy } of copies) warnOfWrongGame(name, copy, game);
  printBanner({
    addresses: addresses(),
    game,
    data: resolve(flags.data),
    organiserToken: givenToken ? undefined : organiserToken,
    screenToken: givenToken ? undefined : screenToken,
    joinCode,
    signUp,
  });
}

/** This is no error, as the organiser may be about to change the game. */
function warnOfWrongGame(name: string, copy: BotSource, game: string): void {
  try {
    checkGame(copy, game);
  } catch (error) {
    console.error(`The --bot for ${name} cannot play the event's game. ${messageOf(error)}`);
  }
}
