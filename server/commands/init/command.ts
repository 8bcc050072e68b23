import { Command, Option } from "commander";
import { STARTER_LANGUAGES } from "../../../shared/event/starters.ts";
import { example, GAME_HELP, withPlugins } from "../flags.ts";

export const init = withPlugins(new Command("init"))
  .description("write a starter bot, and say how to run it")
  .argument("[game]", GAME_HELP, "maze")
  .addOption(new Option("--language <language>", "the bot's language").choices(STARTER_LANGUAGES).default("typescript"))
  .option("--dir <folder>", "where to put it; no file is ever overwritten", ".")
  .option("--no-bot", "write only the helper and its types, beside a bot that you have")
  .addOption(
    new Option("--env", "also write ringside_env.py, to train a Python bot in").implies({ language: "python" }),
  )
  .addHelpText("after", example("init", "init royale --language python --dir my-bot"))
  .action(async (game, flags) => (await import("./run.ts")).init(game, flags));
