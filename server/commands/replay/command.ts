import { Command } from "commander";
import { BOT_HELP, example, wholeNumber, withPlugins, withSandbox } from "../flags.ts";

export const replay = new Command("replay")
  .description("check, watch, export or debug a replay file, or turn replays into data")
  .addHelpText("after", example("replay watch final.ringside"));

const onFile = (name: string, description: string, sample: string) =>
  withPlugins(replay.command(name))
    .description(description)
    .argument("<file>", "a replay")
    .addHelpText("after", example(`replay ${name} ${sample}`));

onFile("verify", "play a replay again, and name the first round that differs", "final.ringside")
  .option("--json", "print the result as JSON")
  .action(async (file, flags) => (await import("./verify.ts")).verify(file, flags));

onFile("watch", "show a replay in the browser", "final.ringside")
  .option("--no-open", "only print the address")
  .option("--port <n>", "the port, on this machine only; any free one by default", wholeNumber(0, 65_535))
  .action(async (file, flags) => (await import("./watch.ts")).watch(file, flags));

onFile("export", "write one HTML file that plays a replay with no server", "final.ringside --out final.html")
  .option("-o, --out <file>", "the page to write; by default, the replay's name with .html")
  .action(async (file, flags) => (await import("./export.ts")).exportPage(file, flags));

withPlugins(replay.command("data"))
  .description("print a line of JSON for each turn, with its view and action")
  .argument("<file...>", "replays")
  .option("--setup", "also give the seat's setup in each line")
  .addHelpText("after", example("replay data replays/*.ringside > turns.jsonl"))
  .action(async (files, flags) => (await import("./data.ts")).printData(files, flags));

withSandbox(
  onFile("debug", "send a bot what a seat was sent, with no deadline", "final.ringside --seat 0 --round 42 my-bot.ts"),
)
  .argument("<bot>", BOT_HELP)
  .requiredOption("--seat <n>", "the seat, from 0", wholeNumber(0))
  .requiredOption("--round <n>", "the round to stop after, from 0", wholeNumber(0))
  .option("--inspect", "wait for a Node.js debugger before the bot starts")
  .option("--json", "print the outcome as JSON")
  .action(async (file, bot, flags) => (await import("./debug.ts")).debug(file, bot, flags));
