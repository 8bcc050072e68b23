import type { Answer, MatchMessage, Turn } from "../../shared/protocol/bot.ts";
import type { Bot } from "./bot.ts";
import { BotRunner } from "./bot-runner.ts";

/** Feeds a match's messages to an SDK bot: one turn at a time, skipping any that a newer one has overtaken. */
export class BotDriver {
  readonly #bot: Bot;
  readonly #answer: (answer: Answer) => void;
  readonly #onError: (error: unknown) => void;
  #runner: BotRunner | undefined;
  #waiting: { turn: Turn; arrivedAt: number } | undefined;
  #thinking = false;

  constructor(bot: Bot, answer: (answer: Answer) => void, onError: (error: unknown) => void) {
    this.#bot = bot;
    this.#answer = answer;
    this.#onError = onError;
  }

  send(message: MatchMessage): void {
    if (message.type === "start") this.#runner ??= new BotRunner(this.#bot, message, this.#onError);
    if (message.type !== "turn") return;
    // Turns that arrived together are all read before the microtask runs, so only the newest is played.
    if (!this.#waiting) queueMicrotask(() => this.#think());
    this.#waiting = { turn: message, arrivedAt: performance.now() };
  }

  async #think(): Promise<void> {
    if (this.#thinking) return;
    this.#thinking = true;
    while (this.#waiting && this.#runner) {
      const { turn, arrivedAt } = this.#waiting;
      this.#waiting = undefined;
      const answer = await this.#runner.answer(turn, arrivedAt);
      try {
        this.#answer(answer);
      } catch (error) {
        // The action is not JSON, as when it holds a cycle.
        this.#onError(error);
        this.#answer({ id: answer.id, action: null });
      }
    }
    this.#thinking = false;
  }
}
