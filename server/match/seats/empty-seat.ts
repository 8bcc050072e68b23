import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import { Seat } from "../referee/seat.ts";

/** The seat of a bot that has forfeited. It misses every turn, and is never waited for. */
export class EmptySeat extends Seat {
  readonly timed = true;

  send({ type }: MatchMessage): void {
    if (type === "start") this.emit("exit", "the bot did not show up");
  }
}
