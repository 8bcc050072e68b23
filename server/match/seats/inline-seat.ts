import type { Bot } from "../../../client/sdk/bot.ts";
import { BotRunner } from "../../../client/sdk/bot-runner.ts";
import type { Game } from "../../../shared/games/game.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import type { GamePack } from "../../games/pack.ts";
import { Seat } from "../referee/seat.ts";

/** A house bot that thinks on the caller's thread. */
export class InlineSeat extends Seat {
  readonly timed = false;
  readonly #bot: Bot;
  readonly #game: Game;
  #player: BotRunner | undefined;

  constructor({ game, bots }: Pick<GamePack, "game" | "bots">, name: string) {
    super();
    this.#bot = bots[name]!;
    this.#game = game;
  }

  send(message: MatchMessage): void {
    if (message.type === "start") {
      const report = (error: unknown) => this.emit("log", `${(error as Error).stack}\n`);
      this.#player = new BotRunner(this.#bot, message, () => this.#game, report);
    }
    if (message.type === "turn") this.#player?.answer(message).then((answer) => this.emit("answer", answer));
  }
}
