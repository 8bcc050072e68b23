import { basename } from "node:path";
import { CODE_LIMIT, codeOf } from "../../../shared/code/bot-code.ts";
import { InputError } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { readUserText } from "../../files.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { checkCode } from "../../match/languages.ts";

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
      const code = codeOf([[basename(bot.file), readUserText(bot.file, CODE_LIMIT)]]);
      await checkCode(code).catch((error) => {
        throw error instanceof InputError ? new InputError(`${basename(bot.file)}: ${error.message}`) : error;
      });
      return { kind: "sandboxed", name: bot.name, code };
    }),
  );
}
