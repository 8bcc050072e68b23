import { Command } from "commander";

/** Only ringside_env.py starts this, so it is no part of the help. */
export const env = new Command("env")
  .description("play the rules for ringside_env.py, over stdin and stdout")
  .action(async () => (await import("./run.ts")).runEnv());
