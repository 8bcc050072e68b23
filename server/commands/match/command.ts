import { Command } from "commander";
import { BOT_HELP, example, GAME_HELP, repeated, withMatchFlags } from "../flags.ts";

export const match = withMatchFlags(
  new Command("match")
    .description("play one match, with no server")
    .argument("<game>", GAME_HELP)
    .requiredOption("--bot <bot>", `${BOT_HELP}; once a seat`, repeated),
)
  .option("--replay <file>", "save the replay")
  .option("--profile", "name the costliest functions of each TypeScript or Python bot")
  .option("--open", "show it in the browser as it is played, with the bots' debug output and logs")
  .option("--watch", "play the same seed again whenever a bot's file or the map is saved, and say what changed")
  .option("--json", "print the result as JSON")
  .addHelpText(
    "after",
    example(
      "match maze --bot my-bot.ts --bot greedy --seed 7",
      "match maze --bot my-bot.ts --bot greedy --open --watch",
    ),
  )
  .action(async (game, flags) => (await import("./run.ts")).runMatch(game, flags));
