import type { FromBot, MatchMessage } from "../../../shared/protocol/bot.ts";
import { Seat } from "../referee/seat.ts";

/** The way to a remote bot, over one connection. */
export interface BotChannel {
  send(message: MatchMessage): void;
  isReading(): boolean;
  roundTripMs(): number;
  catchUp?(): Promise<void>;
}

/** The way back, which goes dead when a newer channel takes the seat. */
export interface SeatHandle {
  hear(message: FromBot): void;
  leave(): void;
}

export type TimedSeatHandle = SeatHandle & { excuse(delayMs: number): void };

/** A seat that a bot's connections take in turn. */
export class RemoteSeat extends Seat {
  readonly timed = true;
  override readonly remote = true;
  #channel: BotChannel | undefined;

  sit(channel: BotChannel): TimedSeatHandle {
    this.#channel = channel;
    this.emit("arrive");
    return {
      hear: (message) => {
        if (this.#channel !== channel) return;
        if (!("type" in message)) this.emit("answer", message);
        else if (message.type === "log") this.emit("log", message.text, message);
        else this.emit(message.type, message.why);
      },
      excuse: (delayMs) => this.#channel === channel && this.emit("delay", delayMs),
      leave: () => this.#channel === channel && this.vacate(),
    };
  }

  vacate(): void {
    if (!this.#channel) return;
    this.#channel = undefined;
    this.emit("drop");
  }

  send(message: MatchMessage): void {
    this.#channel?.send(message);
  }

  override async close(): Promise<void> {
    this.#channel = undefined;
    // An idle connection keeps its last handle, which would keep the whole match through the referee's listeners.
    this.removeAllListeners();
  }

  override isConnected(): boolean {
    return this.#channel !== undefined;
  }

  override isReading(): boolean {
    return this.#channel?.isReading() ?? false;
  }

  override catchUp(): Promise<void> | undefined {
    return this.#channel?.catchUp?.();
  }

  override roundTripMs(): number {
    return this.#channel?.roundTripMs() ?? 0;
  }
}
