import { asActionProblem, type Problem } from "../../shared/code/problem.ts";
import type { Answer, MatchMessage, Turn } from "../../shared/protocol/bot.ts";
import type { Bot } from "./bot.ts";
import { BotRunner, type FindRules } from "./bot-runner.ts";
import { problemOf } from "./problem.ts";

/** Feeds a match's messages to an SDK bot: one turn at a time, skipping any that a newer one has overtaken. */
export class BotDriver {
  readonly #bot: Bot;
  readonly #rules: FindRules;
  readonly #answer: (answer: Answer) => void;
  readonly #onError: (error: unknown) => void;
  readonly #botFile: string | undefined;
  /** What the bot threw in this turn. */
  #error: Problem | undefined;
  #runner: BotRunner | undefined;
  #waiting: { turn: Turn; arrivedAt: number } | undefined;
  #thinking = false;

  /** Errors name files from the folder of `botFile`, which is the running script unless it is given. */
  constructor(
    bot: Bot,
    rules: FindRules,
    answer: (answer: Answer) => void,
    onError: (error: unknown) => void,
    botFile?: string,
  ) {
    this.#bot = bot;
    this.#rules = rules;
    this.#answer = answer;
    this.#onError = onError;
    this.#botFile = botFile;
  }

  send(message: MatchMessage): void {
    if (message.type === "start")
      this.#runner ??= new BotRunner(this.#bot, message, this.#rules, (error) => this.#report(error));
    if (message.type !== "turn") return;
    // Turns that arrived together are all read before the microtask runs, so only the newest is played.
    if (!this.#waiting) Promise.resolve().then(() => this.#think());
    this.#waiting = { turn: message, arrivedAt: performance.now() };
  }

  async #think(): Promise<void> {
    if (this.#thinking) return;
    this.#thinking = true;
    while (this.#waiting && this.#runner) {
      const { turn, arrivedAt } = this.#waiting;
      this.#waiting = undefined;
      this.#error = undefined;
      const answer = await this.#runner.answer(turn, arrivedAt);
      try {
        this.#answer(this.#error ? { ...answer, error: this.#error } : answer);
      } catch (thrown) {
        this.#onError(thrown);
        const error = asActionProblem(problemOf(thrown, this.#botFile));
        this.#answer({ id: answer.id, action: null, error });
      }
    }
    this.#thinking = false;
  }

  #report(thrown: unknown): void {
    this.#error = problemOf(thrown, this.#botFile);
    this.#onError(thrown);
  }
}
