import { watchFile } from "node:fs";
import { BotDriver } from "../../../client/sdk/bot-driver.ts";
import { type BotListener, BotProcess } from "../../../client/sdk/process/bot-process.ts";
import type { StartBot } from "../../../client/sdk/remote/seat-keeper.ts";
import { stayConnected } from "../../../client/sdk/remote/stay-connected.ts";
import { isZip } from "../../../shared/code/zip.ts";
import { messageOf } from "../../../shared/errors.ts";
import { Catalog } from "../../games/catalog.ts";
import { findBot, freeze, launchOf, withLaunch } from "../../match/bot-source.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { openSandbox } from "../../match/offline/seats.ts";
import type { PluginFlags } from "../flags.ts";
import { lentRules } from "./rules.ts";
import { SeatedBot } from "./seated-bot.ts";
import { Terminal } from "./terminal.ts";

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
  const find = () => findBot(bot, pack ? [pack] : [], { sandbox, pythonInJail });
  let source = watch ? withLaunch(find()) : freeze(find());
  // For ringside.mjs, which may have to fetch a runtime.
  process.env.RINGSIDE_SERVER ||= url;
  await checkBots([source], hello.game);
  const watched = "path" in source ? source.path : "file" in source && (isZip(bot) ? bot : source.file);
  if (watch && watched) {
    watchFile(watched, { interval: 500, persistent: false }, () =>
      console.error(`${bot} was saved, and plays from the next match.`),
    );
  }

  const terminal = new Terminal({
    name,
    game: hello.game,
    houseNames: Object.keys(house),
    isHouse: source.kind === "house",
  });
  const enter: StartBot = (listener, start) => {
    try {
      if (watch && watched) source = withLaunch(find());
    } catch (error) {
      console.error(`${messageOf(error)} The bot plays as it was.`);
    }
    const lent = lentRules(catalog, start);
    if (source.kind === "house") return new BotDriver(house[source.name]!, lent.game, listener.answer, console.error);
    const printing: BotListener = {
      ...listener,
      log(text) {
        terminal.log(text);
        listener.log(text);
      },
      answer(answer) {
        terminal.answer(answer);
        listener.answer(answer);
      },
    };
    if (source.kind === "sandboxed") return new SeatedBot(openSandbox(game, {}, source, lent.script), printing);
    return new BotProcess({ ...launchOf(source), rulesScript: lent.script }, printing);
  };
  await stayConnected(url, enter, { ...hello, onEvent: (news) => terminal.tell(news) });
}
