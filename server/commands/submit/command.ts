import { Command } from "commander";
import { example, withEntrantFlags } from "../flags.ts";

export const submit = withEntrantFlags(new Command("submit"))
  .description("hand in a bot, which the server then runs")
  .argument("<url>", "the server's address, or your private link")
  .argument("<bot>", "a folder, a .zip, or one .ts, .js, .mjs, .py, .wasm or .java file")
  .addHelpText("after", example("submit http://192.168.1.20:2567 my-bot --name ada --game maze"))
  .action(async (url, bot, flags) => (await import("./run.ts")).runSubmit(url, bot, flags));
