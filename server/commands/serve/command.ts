import { Command } from "commander";
import { address, example, pairs, wholeNumber, withPlugins } from "../flags.ts";
import { checkSqlite } from "./check-sqlite.ts";

export const serve = withPlugins(new Command("serve"))
  .description("run the event server")
  .option("--port <port>", "0 takes any that is free", wholeNumber(0, 65_535), 2567)
  .option("--host <host>", "the address to listen on (default: all of them)")
  .option("--data <dir>", "where the event is kept", "ringside-data")
  .option("--without-wal", "open an event whose -wal file is lost, without its latest changes")
  .option("--game <game>", "the event's game (default: as it was last set, at first maze)")
  .option("--join-code <code>", "a code that newcomers must give")
  .option("--bot <name=bot>", "run this copy of an entrant's bot here; may be repeated", pairs("NAME=BOT"))
  .option("--sandbox", "run each --bot as a hand-in: contained, and on a budget")
  .option("--jail", "also accept hand-ins that need the jail, such as Java")
  .option("--url <url>", "the address to give contestants, behind a proxy", address)
  .option("--redis <url>", "share matches and spectators with the workers that use this Redis")
  .addHelpText("after", example("serve --game royale --join-code otter"))
  .addHelpText("after", "\nThe organiser's token comes from RINGSIDE_ADMIN_TOKEN, or else is generated and kept.")
  .action(async (flags) => {
    await checkSqlite();
    // Colyseus reads it as it loads. After its own two seconds, it would give up on a worker that is only busy.
    process.env.COLYSEUS_PRESENCE_SHORT_TIMEOUT ??= "10000";
    await (await import("./run.ts")).serve(flags);
  });
