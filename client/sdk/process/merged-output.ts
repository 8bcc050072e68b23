import { setImmediate as breathe } from "node:timers/promises";
import type { AnswerIds } from "../../../shared/protocol/answer-ids.ts";
import type { Answer } from "../../../shared/protocol/bot.ts";

type Listener = { answer(answer: Answer): void; log(text: string): void };

/** Puts a program's stdout and stderr back in the order in which it wrote them, which two pipes do not keep. */
export class MergedOutput {
  readonly #listener: Listener;
  readonly #ids: Pick<AnswerIds, "turnsAfter">;
  readonly #out: (string | Answer)[] = [];
  readonly #err: string[] = [];
  #settling: Promise<void> | undefined;
  /** Lines on stderr since the last answer, and in the last two turns that the bot answered before it had another. */
  #lines = 0;
  #habit: number[] = [];

  constructor(listener: Listener, ids: Pick<AnswerIds, "turnsAfter">) {
    this.#ids = ids;
    this.#listener = listener;
  }

  /** Resolves once all that has been read so far is passed on. */
  get settling(): Promise<void> | undefined {
    return this.#settling;
  }

  stdout(printed: string | Answer): void {
    this.#out.push(printed);
    this.#settling ??= this.#settle();
  }

  stderr(line: string): void {
    this.#err.push(line);
    this.#settling ??= this.#settle();
  }

  flush(): void {
    for (const printed of this.#out.splice(0)) {
      if (typeof printed === "string") this.#listener.log(printed);
      else this.#passAnswer(printed);
    }
    this.#passErr(this.#err.length);
  }

  /** The first breath ends this poll of the pipes, and the second reads what the other one held by then. */
  async #settle(): Promise<void> {
    await breathe();
    await breathe();
    this.#settling = undefined;
    this.flush();
  }

  #passAnswer(answer: Answer): void {
    const laterTurns = this.#ids.turnsAfter(answer.id);
    this.#passErr(this.#err.length - this.#linesOf(laterTurns));
    if (laterTurns === 0) this.#habit = [this.#lines, this.#habit[0] ?? this.#lines];
    this.#lines = 0;
    this.#listener.answer(answer);
  }

  /** A late bot starts on its next turn as it answers. Only its habit tells where one turn's lines end. */
  #linesOf(laterTurns: number): number {
    const usual = this.#habit.length > 0 ? Math.min(...this.#habit) : 0;
    const stillDue = Math.max(0, usual - this.#lines);
    return Math.min(Math.max(0, this.#err.length - stillDue), laterTurns * usual);
  }

  #passErr(count: number): void {
    this.#lines += count;
    for (const line of this.#err.splice(0, count)) this.#listener.log(line);
  }
}
