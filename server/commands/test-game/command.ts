import { Command } from "commander";
import { example } from "../flags.ts";

export const testGame = new Command("test-game")
  .description("try a game of your own in whole matches, and run its *.test.ts files")
  .argument("[folder]", "the plug-in", ".")
  .addHelpText("after", example("test-game connect-four"))
  .action(async (folder) => (await import("./run.ts")).testGame(folder));
