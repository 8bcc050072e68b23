import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import type { Launch, spawnTree } from "../../../client/sdk/process/tree.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import { Seat } from "../referee/seat.ts";

export class ProcessSeat extends Seat {
  readonly timed = true;
  readonly #process: BotProcess;
  #lastTurnDueAt = 0;

  /** `start` gives the process, if it is not to be started in the usual way. */
  constructor(launch: Launch, start?: typeof spawnTree) {
    super();
    this.#process = new BotProcess(
      launch,
      {
        answer: (answer) => this.emit("answer", answer),
        log: (text) => this.emit("log", text),
        mistake: (why) => this.emit("mistake", why),
        problem: (problem) => this.emit("problem", problem),
        exit: (why) => this.emit("exit", why),
      },
      start,
    );
  }

  send(message: MatchMessage): void {
    if (message.type === "turn") this.#lastTurnDueAt = performance.now() + message.deadlineMs;
    this.#process.send(message);
  }

  /** A pipe does not tell what has been read from it, so a silent bot gets one turn in each deadline. */
  override isReading(): boolean {
    return this.#process.isDrained() && performance.now() >= this.#lastTurnDueAt;
  }

  override catchUp(): Promise<void> | undefined {
    return this.#process.catchUp();
  }

  override hint(): string | undefined {
    return this.#process.hint();
  }

  override close(): Promise<void> {
    return this.#process.close();
  }
}
