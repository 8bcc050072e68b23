import { Command } from "commander";
import { BOT_HELP, example, withEntrantFlags, withPlugins, withSandbox } from "../flags.ts";

export const connect = withSandbox(withPlugins(withEntrantFlags(new Command("connect"))))
  .description("enter a bot on a server, and play whatever it is given")
  .argument("<url>", "the server's address, or your private link")
  .argument("<bot>", BOT_HELP)
  .option("--watch", "play each match with the bot's files as last saved")
  .addHelpText("after", example("connect http://192.168.1.20:2567 my-bot.ts --name ada --game maze"))
  .action(async (url, bot, flags) => (await import("./run.ts")).runConnect(url, bot, flags));
