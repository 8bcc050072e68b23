import type { MatchResult } from "../../shared/match/result.ts";
import type { Bot } from "./bot.ts";
import { BotDriver } from "./bot-driver.ts";

/** Who enters, and for which game. */
export type ConnectOptions = {
  /** It may be left out with a `token`, or where the address is a private link. */
  name?: string;
  /** The game that the bot plays. */
  game: string;
  /** The event's join code. */
  code?: string;
  /** Left out, it is the one saved the last time. */
  token?: string;
  /** Makes the bot leave. */
  signal?: AbortSignal;
  /** Called as each match ends. */
  onResult?(result: MatchResult): void;
};

/**
 * Enters a bot on a server, where it plays match after match in this process and reconnects by itself.
 * Resolves when the signal aborts. Rejects, with an error that has a `code`, if the server turns it away.
 */
export async function connect<View, Action, Setup, Memory extends object>(
  url: string,
  bot: Bot<View, Action, Setup, Memory>,
  { name, game, code, token, signal, onResult }: ConnectOptions,
): Promise<void> {
  // Loaded here, so that a bot that only wants the helpers starts quickly.
  const { stayConnected } = await import("./remote/stay-connected.ts");
  const rules = await (await import("./remote/built-in-rules.ts")).builtInRules(game);
  await stayConnected(url, ({ answer }) => new BotDriver(bot as Bot, rules, answer, console.error), {
    ...{ name, game, code, token, signal },
    onEvent: (event) => event.type === "end" && onResult?.(event.result),
  });
}
