import { watchFile } from "node:fs";
import { BotDriver } from "../../../client/sdk/bot-driver.ts";
import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import type { StartBot } from "../../../client/sdk/remote/seat-keeper.ts";
import { type ConnectionEvent, stayConnected } from "../../../client/sdk/remote/stay-connected.ts";
import { Catalog } from "../../games/catalog.ts";
import { findBot, freeze, launchOf } from "../../match/bot-source.ts";
import type { PluginFlags } from "../flags.ts";
import { FaultReporter, formatResult, printLog } from "../local/report.ts";

type Flags = PluginFlags & { name: string; game: string; code?: string; token?: string; watch?: boolean };

/** The `connect` command. */
export async function runConnect(url: string, bot: string, { watch, plugin, ...hello }: Flags): Promise<void> {
  const catalog = await Catalog.load(plugin, hello.game);
  // The server may have a game that this machine lacks.
  const house = catalog.has(hello.game) ? catalog.pack(hello.game).bots : {};
  const found = findBot(bot, Object.keys(house));
  if (watch && "file" in found) {
    watchFile(found.file, { interval: 500, persistent: false }, () =>
      console.error(`${bot} was saved, and plays from the next match.`),
    );
  }
  const source = watch ? found : freeze(found);

  const enter: StartBot = (listener) => {
    if (source.kind === "house") return new BotDriver(house[source.name]!, listener.answer, console.error);
    const log = (text: string) => {
      printLog(hello.name, text);
      listener.log(text);
    };
    return new BotProcess(launchOf(source), { ...listener, log });
  };
  await stayConnected(url, enter, { ...hello, onEvent: newsPrinter(hello.name) });
}

function newsPrinter(askedName: string): (news: ConnectionEvent) => void {
  let server: string | undefined;
  let faults = new FaultReporter(askedName);
  return (news) => {
    switch (news.type) {
      case "welcome":
        if (server) return console.error("Connected again.");
        server = news.server;
        return console.error(
          `Connected as ${news.name}. Sign your browser in, to see its debug output: ${server}/#token=${news.token}`,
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
