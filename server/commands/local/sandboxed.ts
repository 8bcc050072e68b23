import { basename } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { readUserText } from "../../files.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { checkSource } from "../../sandbox/check.ts";
import { SOURCE_LIMIT } from "../../sandbox/limits.ts";

/** The same bots, with their files as if submitted. House bots stay as they are, and all else is refused. */
export function sandboxed(bots: readonly BotSource[]): Promise<BotSource[]> {
  return Promise.all(
    bots.map(async (bot): Promise<BotSource> => {
      if (bot.kind === "house" || bot.kind === "sandboxed") return bot;
      if (bot.kind !== "module") {
        const given = bot.kind === "python" ? basename(bot.file) : bot.launch.command;
        throw new InputError(`--sandbox runs only .ts, .js and .mjs files and house bots, not ${quote(given)}.`);
      }
      if (bot.args.length > 0) throw new InputError(`--sandbox cannot give arguments to ${basename(bot.file)}.`);
      const source = readUserText(bot.file, SOURCE_LIMIT);
      await checkSource(source).catch((error) => {
        throw error instanceof InputError ? new InputError(`${basename(bot.file)}: ${error.message}`) : error;
      });
      return { kind: "sandboxed", name: bot.name, source };
    }),
  );
}
