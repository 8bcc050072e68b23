import type { Bot } from "../../../client/sdk/bot.ts";
import { BotRunner } from "../../../client/sdk/bot-runner.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import { Seat } from "../referee/seat.ts";

/** A house bot that thinks on the caller's thread. */
export class InlineSeat extends Seat {
  readonly timed = false;
  readonly #bot: Bot;
  #player: BotRunner | undefined;

  constructor(bot: Bot) {
    super();
    this.#bot = bot;
  }

  send(message: MatchMessage): void {
    if (message.type === "start") {
      this.#player = new BotRunner(this.#bot, message, (error) => this.emit("log", `${(error as Error).stack}\n`));
    }
    if (message.type === "turn") this.#player?.answer(message).then((answer) => this.emit("answer", answer));
  }
}
