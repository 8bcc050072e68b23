import { setImmediate as breathe } from "node:timers/promises";
import type { FromBot, MatchMessage } from "../../shared/protocol/bot.ts";
import { wakingTime } from "../match/referee/time.ts";
import type { BotChannel, TimedSeatHandle } from "../match/seats/remote-seat.ts";
import type { Checked, Message, Reports, Timing } from "./protocol.ts";

// A bot whose socket ends at `serve`, in a match on a worker. `serve` times each turn as well, and the worker excuses
// the difference, so that the bot pays neither for the way through Redis nor for a stall of `serve`.

type Report = (...report: Message<Reports>) => void;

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

  timing(): Timing {
    const { id, sentAt } = this.#turn;
    return { id, elapsedMs: wakingTime.now() - sentAt, roundTripMs: this.#channel.roundTripMs() };
  }

  /** After an answer that has already arrived has been passed on. */
  async check(): Promise<Checked> {
    const checked = { ...this.timing(), isReading: this.#channel.isReading() };
    // The first breath ends this poll of the sockets, and the second a whole one.
    await breathe();
    await breathe();
    return checked;
  }
}

/** The end at the worker. */
export class RelayedChannel implements BotChannel {
  readonly handle: TimedSeatHandle;
  readonly #id: number;
  readonly #report: Report;
  /** Those who wait for `checked`, in the order in which they asked. */
  readonly #catchingUp: (() => void)[] = [];
  #roundTripMs: number;
  #turn = { id: 0, sentAt: 0 };
  #isReading: boolean | "asking" = true;

  constructor(id: number, roundTripMs: number, report: Report, sit: (channel: BotChannel) => TimedSeatHandle) {
    this.#id = id;
    this.#report = report;
    this.#roundTripMs = roundTripMs;
    this.handle = sit(this);
  }

  send(message: MatchMessage): void {
    this.#report("send", this.#id, message);
    if (message.type === "turn") this.#turn = { id: message.id, sentAt: wakingTime.now() };
  }

  /** The referee cannot wait, so it gets the answer to the question before. */
  isReading(): boolean {
    const wasReading = this.#isReading;
    if (wasReading !== "asking") this.catchUp();
    this.#isReading = "asking";
    return wasReading === true;
  }

  roundTripMs(): number {
    return this.#roundTripMs;
  }

  catchUp(): Promise<void> {
    this.#report("check", this.#id);
    return new Promise((resolve) => this.#catchingUp.push(resolve));
  }

  checked(checked: Checked | null): void {
    if (checked) this.#adjust(checked);
    if (this.#isReading === "asking") this.#isReading = checked?.isReading ?? false;
    this.#catchingUp.shift()?.();
  }

  hear(message: FromBot, timing: Timing): void {
    this.#adjust(timing);
    this.handle.hear(message);
  }

  #adjust({ id, elapsedMs, roundTripMs }: Timing): void {
    this.#roundTripMs = roundTripMs;
    const delayMs = wakingTime.now() - this.#turn.sentAt - elapsedMs;
    if (id !== this.#turn.id || delayMs <= 0) return;
    this.#turn.sentAt += delayMs;
    this.handle.excuse(delayMs);
  }
}
