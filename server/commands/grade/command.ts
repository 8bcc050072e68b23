import { Command } from "commander";
import { MATCH_LIMIT, USUAL_MATCHES } from "../../../shared/grading/limits.ts";
import { withBatchFlags, withRosterFlags } from "../batch/flags.ts";
import { example, GAME_HELP, wholeNumber } from "../flags.ts";

const command = new Command("grade")
  .description("play every hand-in, contained, against the same benchmarks, and give a sheet of marks")
  .argument("<game>", GAME_HELP)
  .option("--bots <folder|zip>", "the hand-ins: each file, folder or zip in it is one")
  .requiredOption("--against <bot...>", "the benchmarks: house bots, or bots of your own")
  .option("--matches <n>", "against each benchmark, from each seat in turn", wholeNumber(1, MATCH_LIMIT), USUAL_MATCHES)
  .option("--csv <file>", "save the sheet as CSV");

export const grade = withBatchFlags(withRosterFlags(command))
  .addHelpText("after", example("grade maze --bots hand-ins.zip --against greedy planner --csv marks.csv"))
  .action(async (game, flags) => (await import("./run.ts")).runGrade(game, flags));

const flag = (name: string) => grade.options.find(({ long }) => long === name)!;
// Hand-ins are always contained.
flag("--sandbox").hideHelp();
flag("--python-in-jail").description = "Python runs in the jail, on the clock, with this machine's packages";
flag("--budget-factor").description = "scales the budget of counted bots: from 0.1 to 10";
flag("--replays").description = "where the replays and the progress are kept (default: ringside-grading)";
