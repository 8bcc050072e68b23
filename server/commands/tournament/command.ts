import { Command } from "commander";
import { MAPS_HELP, withBatchFlags, withFormatFlags, withRosterFlags } from "../batch/flags.ts";
import { withManyMaps } from "../batch/many-maps.ts";
import { BOT_HELP, budgetFactor, example, GAME_HELP, pairs, repeated, wholeNumber, withPlugins } from "../flags.ts";

const PLAN_EXAMPLE = "tournament plan --format groups --entrants 31";
const RUN_EXAMPLE = "tournament run maze --format round-robin --bot my-bot.ts --bot greedy --bot planner";

const plan = withManyMaps(withPlugins(withFormatFlags(new Command("plan"))))
  .description("print the stages, the number of matches and the longest time they can take")
  .requiredOption("--entrants <m>", "how many take part", wholeNumber(2, 1024))
  .option("--game <game>", "check and time it for this game alone")
  .option("--map <name|file>", MAPS_HELP, repeated)
  .option("--set <key=value>", "one of the game's options; may be repeated", pairs("KEY=VALUE"))
  .option("--rounds <n>", "the most rounds in a match", wholeNumber(1))
  .option("--deadline <ms>", "the time for each turn", wholeNumber(1, 3_600_000))
  .option("--bank <ms>", "extra time for each match", wholeNumber(0, 3_600_000))
  .option("--budget-factor <n>", "as for run; the times given are those of the clock", budgetFactor)
  .option("--tick <ms>", "the time from one round to the next", wholeNumber(1, 3_600_000))
  .option("--json", "print the plan as JSON")
  .addHelpText("after", example(PLAN_EXAMPLE))
  .action(async (flags) => (await import("./plan.ts")).printPlan(flags));

const run = withBatchFlags(
  withRosterFlags(withFormatFlags(new Command("run")))
    .description("play a whole tournament on all cores, with no server")
    .argument("<game>", GAME_HELP)
    .option("--bot <bot>", `${BOT_HELP}; once an entrant`, repeated)
    .option("--seeding <file>", "names, best first, such as the CSV standings of an earlier tournament")
    .option("--top <n>", "take only the first n of the seeding", wholeNumber(2)),
)
  .option("--csv <file>", "save the standings as CSV")
  .addHelpText("after", example(RUN_EXAMPLE, "tournament run royale --format groups --roster class.csv"))
  .action(async (game, flags) => (await import("./run.ts")).runTournament(game, flags));

export const tournament = new Command("tournament")
  .description("plan a tournament, or play one with no server")
  .addCommand(plan)
  .addCommand(run)
  .addHelpText("after", example(PLAN_EXAMPLE, RUN_EXAMPLE));
