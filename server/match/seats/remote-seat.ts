import type { FromBot, MatchMessage } from "../../../shared/protocol/bot.ts";
import { Seat } from "../referee/seat.ts";

/** The way to a remote bot, over one connection. */
export interface Line {
  send(message: MatchMessage): void;
  isReading(): boolean;
  roundTripMs(): number;
  catchUp?(): Promise<void>;
}

/** The way back, which goes dead when a newer line takes the seat. */
export interface Sitting {
  hear(message: FromBot): void;
  leave(): void;
}

export type TimedSitting = Sitting & { excuse(delayMs: number): void };

/** A seat that a bot's connections take in turn. */
export class RemoteSeat extends Seat {
  readonly timed = true;
  override readonly remote = true;
  #line: Line | undefined;

  sit(line: Line): TimedSitting {
    this.#line = line;
    this.emit("arrive");
    return {
      hear: (message) => {
        if (this.#line !== line) return;
        if (!("type" in message)) this.emit("answer", message);
        else if (message.type === "log") this.emit("log", message.text);
        else this.emit("exit", message.why);
      },
      excuse: (delayMs) => this.#line === line && this.emit("delay", delayMs),
      leave: () => this.#line === line && this.vacate(),
    };
  }

  vacate(): void {
    if (!this.#line) return;
    this.#line = undefined;
    this.emit("drop");
  }

  send(message: MatchMessage): void {
    this.#line?.send(message);
  }

  override async close(): Promise<void> {
    this.#line = undefined;
    // An idle connection keeps its last sitting, which would keep the whole match through the referee's listeners.
    this.removeAllListeners();
  }

  override isConnected(): boolean {
    return this.#line !== undefined;
  }

  override isReading(): boolean {
    return this.#line?.isReading() ?? false;
  }

  override catchUp(): Promise<void> | undefined {
    return this.#line?.catchUp?.();
  }

  override roundTripMs(): number {
    return this.#line?.roundTripMs() ?? 0;
  }
}
