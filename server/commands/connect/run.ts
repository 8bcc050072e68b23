import { watchFile } from "node:fs";
import { BotDriver } from "../../../client/sdk/bot-driver.ts";
import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import type { StartBot } from "../../../client/sdk/remote/seat-keeper.ts";
import { type ConnectionEvent, stayConnected } from "../../../client/sdk/remote/stay-connected.ts";
import { isZip } from "../../../shared/code/zip.ts";
import { messageOf } from "../../../shared/errors.ts";
import { linkTo } from "../../../shared/event/links.ts";
import { Catalog } from "../../games/catalog.ts";
import { findBot, freeze, launchOf, withLaunch } from "../../match/bot-source.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { openSandbox } from "../../match/offline/seats.ts";
import type { PluginFlags } from "../flags.ts";
import { FaultReporter, formatResult, printLog } from "../local/report.ts";
import { dueTimeInWords } from "../submit/due-time.ts";
import { SeatedBot } from "./seated-bot.ts";

type Flags = PluginFlags & {
  name?: string;
  game: string;
  code?: string;
  token?: string;
  watch?: boolean;
  sandbox?: boolean;
  pythonInJail?: boolean;
};

/** The `connect` command. */
export async function runConnect(url: string, bot: string, flags: Flags): Promise<void> {
  const { watch, sandbox, pythonInJail, plugin, ...hello } = flags;
  const name = hello.name ?? "bot";
  const catalog = await Catalog.load(plugin, hello.game);
  // The server may have a game that this machine lacks.
  const pack = catalog.has(hello.game) ? catalog.pack(hello.game) : undefined;
  const [house, game] = [pack?.bots ?? {}, pack?.refereed ?? {}];
  const find = () => findBot(bot, Object.keys(house), { sandbox, pythonInJail });
  let source = watch ? withLaunch(find()) : freeze(find());
  // For ringside.mjs, which may have to fetch a runtime.
  process.env.RINGSIDE_SERVER ||= url;
  await checkBots([source]);
  const watched = "path" in source ? source.path : "file" in source && (isZip(bot) ? bot : source.file);
  if (watch && watched) {
    watchFile(watched, { interval: 500, persistent: false }, () =>
      console.error(`${bot} was saved, and plays from the next match.`),
    );
  }

  const enter: StartBot = (listener) => {
    try {
      if (watch && watched) source = withLaunch(find());
    } catch (error) {
      console.error(`${messageOf(error)} The bot plays as it was.`);
    }
    if (source.kind === "house") return new BotDriver(house[source.name]!, listener.answer, console.error);
    const log = (text: string) => {
      printLog(name, text);
      listener.log(text);
    };
    if (source.kind === "sandboxed") return new SeatedBot(openSandbox(game, {}, source), { ...listener, log });
    return new BotProcess(launchOf(source), { ...listener, log });
  };
  await stayConnected(url, enter, { ...hello, onEvent: newsPrinter(name, hello.game) });
}

function newsPrinter(askedName: string, game: string): (news: ConnectionEvent) => void {
  let server: string | undefined;
  let faults = new FaultReporter(askedName);
  return (news) => {
    switch (news.type) {
      case "welcome":
        if (server) return console.error("Connected again.");
        server = news.server;
        dueTimeInWords(server, game, news.token).then((due) => due && console.error(due));
        return console.error(
          `Connected as ${news.name}. Sign your browser in, to see its debug output: ${linkTo(server, news.token)}`,
        );
      case "trouble":
        return console.error(news.message);
      case "start":
        faults = new FaultReporter(askedName);
        return console.error(
          `${news.resumed ? "Back in" : "Playing"} ${news.players.join(" v ")}: ${server}/#/matches/${news.match}`,
        );
      case "fault":
        return faults.report(news);
      case "late":
        return faults.reportLate(news);
      case "end":
        if (news.result.reason === "void") console.error("That match was called off.");
        else console.log(formatResult(news.result));
    }
  };
}
