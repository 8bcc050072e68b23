import { setImmediate as breathe } from "node:timers/promises";
import type { FromBot, MatchMessage } from "../../shared/protocol/bot.ts";
import { wakingTime } from "../match/referee/time.ts";
import type { BotChannel, TimedSeatHandle } from "../match/seats/remote-seat.ts";
import type { Attempt, Timing, ToDirector } from "./protocol.ts";
import type { Rpc } from "./rpc.ts";

// A bot whose socket ends at `serve`, in a match on a worker. `serve` times each turn as well, and the worker excuses
// the difference, so that the bot pays neither for the link nor for a stall of `serve`.

const DAY_MS = 86_400_000;

/** The end at `serve`. */
export class TimedChannel {
  readonly #channel: BotChannel;
  #turn = { id: 0, sentAt: 0 };
  #hasEnded = false;
  /** The clock can tell a stall from a wait only while something is awaited. */
  readonly close = wakingTime.at(wakingTime.now() + DAY_MS, () => {});

  constructor(channel: BotChannel) {
    this.#channel = channel;
  }

  send(message: MatchMessage): void {
    if (this.#hasEnded) return;
    this.#hasEnded = message.type === "end";
    this.#channel.send(message);
    if (message.type === "turn") this.#turn = { id: message.id, sentAt: wakingTime.now() };
  }

  isReading(): boolean {
    return this.#channel.isReading();
  }

  timing(): Timing {
    const { id, sentAt } = this.#turn;
    return { id, elapsedMs: wakingTime.now() - sentAt, roundTripMs: this.#channel.roundTripMs() };
  }

  /** After an answer that has already arrived has been passed on. */
  async settledTiming(): Promise<Timing> {
    const timing = this.timing();
    // The first breath ends this poll of the sockets, and the second a whole one.
    await breathe();
    await breathe();
    return timing;
  }
}

/** The end at the worker. */
export class RelayedChannel implements BotChannel {
  readonly #rpc: Rpc<ToDirector>;
  readonly #address: [attempt: Attempt, channel: number];
  readonly #handle: TimedSeatHandle;
  #roundTripMs: number;
  #turn = { id: 0, sentAt: 0 };
  #isReading: boolean | "asking" = true;

  constructor(
    rpc: Rpc<ToDirector>,
    address: [Attempt, number],
    roundTripMs: number,
    sit: (channel: BotChannel) => TimedSeatHandle,
  ) {
    this.#rpc = rpc;
    this.#address = address;
    this.#roundTripMs = roundTripMs;
    this.#handle = sit(this);
  }

  send(message: MatchMessage): void {
    this.#rpc.tell("send", ...this.#address, message);
    if (message.type === "turn") this.#turn = { id: message.id, sentAt: wakingTime.now() };
  }

  /** The referee cannot wait, so it gets the answer to the question before. */
  isReading(): boolean {
    if (this.#isReading === "asking") return false;
    const wasReading = this.#isReading;
    this.#isReading = "asking";
    this.#rpc.ask("isReading", ...this.#address).then(
      (isReading) => {
        this.#isReading = isReading;
      },
      () => {},
    );
    return wasReading;
  }

  roundTripMs(): number {
    return this.#roundTripMs;
  }

  async catchUp(): Promise<void> {
    const timing = await this.#rpc.ask("time", ...this.#address).catch(() => undefined);
    if (timing) this.#adjust(timing);
  }

  hear(message: FromBot, timing: Timing): void {
    this.#adjust(timing);
    this.#handle.hear(message);
  }

  leave(): void {
    this.#handle.leave();
  }

  #adjust({ id, elapsedMs, roundTripMs }: Timing): void {
    this.#roundTripMs = roundTripMs;
    const delayMs = wakingTime.now() - this.#turn.sentAt - elapsedMs;
    if (id !== this.#turn.id || delayMs <= 0) return;
    this.#turn.sentAt += delayMs;
    this.#handle.excuse(delayMs);
  }
}
