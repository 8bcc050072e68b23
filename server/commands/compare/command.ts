import { Command } from "commander";
import { withBatchFlags } from "../batch/flags.ts";
import { BOT_HELP, example, GAME_HELP, wholeNumber } from "../flags.ts";

export const compare = withBatchFlags(
  new Command("compare")
    .description("find which of two bots is stronger, playing no more matches than that takes")
    .argument("<game>", GAME_HELP)
    .argument("<first>", BOT_HELP)
    .argument("<second>", "the bot to hold it against")
    .option("--margin <points>", "the smallest lead to look for: 10 is a win rate of 60%", wholeNumber(1, 40), 10)
    .option("--max-pairs <n>", "give up after this many pairs of matches", wholeNumber(1), 10_000),
)
  .addHelpText("after", example("compare maze my-bot.ts greedy"))
  .action(async (game, first, second, flags) => {
    await (await import("./run.ts")).runCompare(game, [first, second], flags);
  });
