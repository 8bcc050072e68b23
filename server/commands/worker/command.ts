import { Command } from "commander";
import { address, example, wholeNumber, withPlugins } from "../flags.ts";

export const worker = withPlugins(new Command("worker"))
  .description("host matches and spectators for a server that was started with --redis")
  .requiredOption("--redis <url>", "the Redis that the server uses")
  .option("--port <port>", "0 takes any that is free", wholeNumber(0, 65_535), 0)
  .option("--host <host>", "the address to listen on (default: all of them)")
  .option("--url <url>", "where bots and browsers reach this worker (default: its own address and port)", address)
  .option("--jail", "also host matches of hand-ins that need the jail")
  .addHelpText("after", example("worker --redis redis://192.168.1.20:6379"))
  .action(async (flags) => (await import("./run.ts")).work(flags));
