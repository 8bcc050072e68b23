import { Command } from "commander";
import { example } from "../flags.ts";

export const initGame = new Command("init-game")
  .description("write a game of your own to start from: Connect Four, as a plug-in")
  .argument("<name>", "your game's name, in lower-case letters, digits and hyphens")
  .option("--dir <folder>", "where to put it; no file is ever overwritten (default: a folder of that name)")
  .option("--types-only", "write only the types for your editor, beside a game that you have")
  .addHelpText("after", example("init-game connect-four", "init-game reversi --dir games/reversi"))
  .action(async (name, flags) => (await import("./run.ts")).initGame(name, flags));
