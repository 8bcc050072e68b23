import { fileURLToPath } from "node:url";
import { importUserModule } from "../../../client/sdk/process/load-bot.ts";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { GameError } from "../../../shared/games/failure.ts";
import { type GamePack, hintsOf } from "../pack.ts";
import { checkBots, checkGame } from "./check.ts";
import { filesOf } from "./folder.ts";
import { linkScript } from "./link.ts";

/** Imports a plug-in and tries it out, or throws an `InputError` with the file and the cause. */
export async function loadPlugin(path: string): Promise<GamePack> {
  const plugin = filesOf(path);
  const rules = await load(plugin.game, (module) => checkGame(module.default));
  const house = await load(plugin.bots, (module) => ({
    bots: checkBots(module.default),
    hints: hintsOf(module),
    hasSecretBots: Boolean(module.secret),
  }));
  if (house.hasSecretBots) (await import("./gather.ts")).checkBotsAreApart(plugin);
  const warnings = rules.warnings?.map((warning) => `${plugin.game}: ${warning}`) ?? [];
  return {
    ...rules,
    ...house,
    plugin,
    warnings,
    ...(rules.game.model && { linkedRules: await linkScript(plugin.game) }),
  };
}

async function load<T>(file: string, check: (module: Record<string, unknown>) => T): Promise<T> {
  try {
    return check(await importUserModule(file));
  } catch (thrown) {
    const error = (thrown instanceof GameError && thrown.cause) || thrown;
    const [cause = ""] = messageOf(error).split("\n");
    throw new InputError(cause.includes(file) ? cause : `${placeOf(error, file) ?? file}: ${cause}`);
  }
}

/** The file and line, if the error was thrown in this file. */
function placeOf(error: unknown, file: string): string | undefined {
  const frames = [...String((error as Error)?.stack).matchAll(/(file:\/\/\S+):(\d+):\d+/g)];
  const line = frames.find(([, url]) => fileURLToPath(url!) === file)?.[2];
  return line && `${file}, line ${line}`;
}
