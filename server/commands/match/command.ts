import { Command } from "commander";
import { BOT_HELP, example, GAME_HELP, repeated, withMatchFlags } from "../flags.ts";

export const match = withMatchFlags(
  new Command("match")
    .description("play one match, with no server")
    .argument("<game>", GAME_HELP)
    .requiredOption("--bot <bot>", `${BOT_HELP}; once a seat`, repeated),
)
  .option("--replay <file>", "save the replay")
  .option("--open", "then show it in the browser, with the bots' debug output and logs")
  .option("--profile", "name the costliest functions of each TypeScript or Python bot")
  .option("--json", "print the result as JSON")
  .addHelpText("after", example("match maze --bot my-bot.ts --bot greedy --seed 7"))
  .action(async (game, flags) => (await import("./run.ts")).runMatch(game, flags));
