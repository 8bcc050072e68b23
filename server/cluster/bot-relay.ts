import { setImmediate as breathe } from "node:timers/promises";
import type { FromBot, MatchMessage } from "../../shared/protocol/bot.ts";
import { wakingTime } from "../match/referee/time.ts";
import type { Line, TimedSitting } from "../match/seats/remote-seat.ts";
import type { Attempt, Timing, ToDirector } from "./protocol.ts";
import type { Link } from "./rpc.ts";

// A bot whose socket ends at `serve`, in a match on a worker. `serve` times each turn as well, and the worker excuses
// the difference, so that the bot pays neither for the link nor for a stall of `serve`.

const DAY_MS = 86_400_000;

/** The end at `serve`. */
export class TimedLine {
  readonly #line: Line;
  #turn = { id: 0, sentAt: 0 };
  #hasEnded = false;
  /** The clock can tell a stall from a wait only while something is awaited. */
  readonly close = wakingTime.at(wakingTime.now() + DAY_MS, () => {});

  constructor(line: Line) {
    this.#line = line;
  }

  send(message: MatchMessage): void {
    if (this.#hasEnded) return;
    this.#hasEnded = message.type === "end";
    this.#line.send(message);
    if (message.type === "turn") this.#turn = { id: message.id, sentAt: wakingTime.now() };
  }

  isReading(): boolean {
    return this.#line.isReading();
  }

  timing(): Timing {
    const { id, sentAt } = this.#turn;
    return { id, elapsedMs: wakingTime.now() - sentAt, roundTripMs: this.#line.roundTripMs() };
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
export class RelayedLine implements Line {
  readonly #link: Link<ToDirector>;
  readonly #address: [attempt: Attempt, line: number];
  readonly #sitting: TimedSitting;
  #roundTripMs: number;
  #turn = { id: 0, sentAt: 0 };
  #isReading: boolean | "asking" = true;

  constructor(
    link: Link<ToDirector>,
    address: [Attempt, number],
    roundTripMs: number,
    sit: (line: Line) => TimedSitting,
  ) {
    this.#link = link;
    this.#address = address;
    this.#roundTripMs = roundTripMs;
    this.#sitting = sit(this);
  }

  send(message: MatchMessage): void {
    this.#link.tell("send", ...this.#address, message);
    if (message.type === "turn") this.#turn = { id: message.id, sentAt: wakingTime.now() };
  }

  /** The referee cannot wait, so it gets the answer to the question before. */
  isReading(): boolean {
    if (this.#isReading === "asking") return false;
    const wasReading = this.#isReading;
    this.#isReading = "asking";
    this.#link.ask("isReading", ...this.#address).then(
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
    const timing = await this.#link.ask("time", ...this.#address).catch(() => undefined);
    if (timing) this.#adjust(timing);
  }

  hear(message: FromBot, timing: Timing): void {
    this.#adjust(timing);
    this.#sitting.hear(message);
  }

  leave(): void {
    this.#sitting.leave();
  }

  #adjust({ id, elapsedMs, roundTripMs }: Timing): void {
    this.#roundTripMs = roundTripMs;
    const delayMs = wakingTime.now() - this.#turn.sentAt - elapsedMs;
    if (id !== this.#turn.id || delayMs <= 0) return;
    this.#turn.sentAt += delayMs;
    this.#sitting.excuse(delayMs);
  }
}
