import { EventEmitter } from "node:events";
import type { Problem } from "../../../shared/code/problem.ts";
import { InputError } from "../../../shared/errors.ts";
import type { Receipt } from "../../../shared/match/journal.ts";
import type { Answer, LogPlace, MatchMessage } from "../../../shared/protocol/bot.ts";
import type { Costs } from "../../sandbox/profile.ts";

/** `stopped` says why a sandbox cut the turn short, which makes it a miss. */
export type SeatAnswer = Answer & { budget?: Receipt["budget"]; stopped?: string };

/** The host cannot run a bot, through no fault of that bot's or of the game's. */
export class HostError extends InputError {}

type SeatEvents = {
  answer: [answer: SeatAnswer];
  log: [text: string, place?: LogPlace];
  /** The bot sent what it meant as an answer, but which answers no turn. `why` is a sentence for its author. */
  mistake: [why: string];
  /** One that comes with no answer, as when the bot crashes or is stuck. */
  problem: [problem: Problem];
  /** Where the bot has spent its time or its budget. It is profiled only if this is listened for. */
  costs: [costs: Costs];
  /** A remote bot connected, for the first time or again. */
  arrive: [];
  drop: [];
  /** So much of the open turn passed between the server's own processes, and is not the bot's to pay. */
  delay: [ms: number];
  /** The bot is gone, unless another arrives in its place. `why` is a clause, such as "its process exited with code 1". */
  exit: [why: string];
  /** The seat cannot be played, through no fault of its bot's. That ends the match. */
  fail: [error: Error];
};

/** The referee's end of one bot in one match, whatever lies between. */
export abstract class Seat extends EventEmitter<SeatEvents> {
  /** House bots are trusted and sandboxed ones have a budget, so neither is timed. Such a seat must always answer. */
  abstract readonly timed: boolean;
  /** A remote bot outlives the server. Any other is rebuilt on resumption, by being fed its turns again. */
  readonly remote: boolean = false;
  /** When a seat that is not timed is given up on at last. */
  readonly hungAfterMs: number = 600_000;

  abstract send(message: MatchMessage): void;

  /** No seat gets its first turn until all have resolved. A rejection is no fault of the bot's, and ends the match. */
  async ready(): Promise<void> {}

  /** The bot's clock has started for a turn, or has stopped, whether or not it has answered. */
  setClock(_isRunning: boolean): void {}

  /** Resolves when nothing of the bot is left running. */
  async close(): Promise<void> {}

  isConnected(): boolean {
    return true;
  }

  /** Asked before a bot that is behind with its answers is sent yet another turn. */
  isReading(): boolean {
    return true;
  }

  roundTripMs(): number {
    return 0;
  }

  /** Asked before a miss. If an answer may have come and not yet been passed on, resolves once it would have been. */
  catchUp(): Promise<void> | undefined {
    return undefined;
  }

  /** A sentence that may explain a miss to the bot's author. */
  hint(): string | undefined {
    return undefined;
  }
}
