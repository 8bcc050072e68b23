import { Command } from "commander";
import { example } from "../flags.ts";

export const submit = new Command("submit")
  .description("hand in a bot, which the server then runs")
  .argument("<url>", "the server's address")
  .argument("<bot>", "a folder, a .zip, or one .ts, .js, .mjs, .py, .wasm or .java file")
  .requiredOption("--name <name>", "the name to enter under")
  .requiredOption("--game <game>", "the game that the bot plays")
  .option("--code <code>", "the event's join code")
  .option("--token <token>", "return as the entrant that has this token (default: the one saved last time)")
  .addHelpText("after", example("submit http://192.168.1.20:2567 my-bot --name ada --game maze"))
  .action(async (url, bot, flags) => (await import("./run.ts")).runSubmit(url, bot, flags));
