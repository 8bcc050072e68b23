import type { MatchResult } from "../../shared/match/result.ts";
import type { FromBot } from "../../shared/protocol/bot.ts";
import type { Invitation } from "../../shared/protocol/room.ts";
import type { CodeSender } from "../match/code-transfer.ts";
import type { HostedMatch, MatchAssignment, MatchPace, MatchRecorder } from "../match/host.ts";
import type { BotChannel, SeatHandle } from "../match/seats/remote-seat.ts";
import { TimedChannel } from "./bot-relay.ts";
import { type Attempt, attemptOf, type ToWorker } from "./protocol.ts";
import type { Rpc } from "./rpc.ts";

/** A match on a worker, as the director has it. */
export class RemoteMatch implements HostedMatch {
  readonly recorder: MatchRecorder;
  readonly channels = new Map<number, TimedChannel>();
  readonly #rpc: Rpc<ToWorker>;
  readonly #attempt: Attempt;
  /** Until the worker has the bots' files: what it is to be told once it has opened the match. */
  #held: (() => void)[] | undefined = [];
  #lastChannel = 0;
  #told: MatchResult | undefined;
  #isReleased = false;

  constructor(
    rpc: Rpc<ToWorker>,
    code: CodeSender,
    { seats, ...assignment }: MatchAssignment,
    recorder: MatchRecorder,
  ) {
    this.recorder = recorder;
    this.#rpc = rpc;
    this.#attempt = attemptOf(assignment);
    code.send(seats, (listed) => {
      const held = this.#held!;
      this.#held = undefined;
      rpc.tell("open", assignment, listed);
      for (const say of held) say();
    });
  }

  begin(): void {
    this.#tell("begin", this.#attempt);
  }

  setPace(pace: MatchPace): void {
    this.#tell("setPace", this.#attempt, pace);
  }

  step(): void {
    this.#tell("step", this.#attempt);
  }

  callOff(result?: MatchResult): void {
    this.#tell("callOff", this.#attempt, result ?? null);
  }

  expel(seat: number): void {
    this.#tell("expel", this.#attempt, seat);
  }

  async invite(seat: number): Promise<Invitation> {
    // It must reach the worker before `begin`, or a match that fails at once would not wait to tell the bot.
    const invitation = await new Promise<Invitation>((resolve) =>
      this.#whenOpen(() => resolve(this.#rpc.ask("invite", this.#attempt, seat))),
    );
    if (this.#isReleased) throw new Error("The match is over.");
    return invitation;
  }

  sit(seat: number, channel: BotChannel): SeatHandle {
    const id = ++this.#lastChannel;
    if (!this.#isReleased) this.channels.set(id, new TimedChannel(channel));
    this.#tell("sit", this.#attempt, id, seat, channel.roundTripMs());
    return {
      hear: (message) => this.#whenOpen(() => this.#pass(id, message)),
      leave: () => {
        this.channels.get(id)?.close();
        if (this.channels.delete(id)) this.#tell("leave", this.#attempt, id);
      },
    };
  }

  async finish(result: MatchResult): Promise<MatchResult> {
    this.#told = await this.recorder.finish(result);
    return this.#told;
  }

  release(): void {
    this.#isReleased = true;
    for (const channel of this.channels.values()) {
      // The worker may have died between reporting the result and telling the bots.
      if (this.#told) channel.send({ type: "end", result: this.#told });
      channel.close();
    }
    this.channels.clear();
    this.recorder.release();
  }

  #whenOpen(say: () => void): void {
    if (this.#held) this.#held.push(say);
    else say();
  }

  #tell<Call extends keyof ToWorker>(call: Call, ...args: Parameters<ToWorker[Call]>): void {
    this.#whenOpen(() => this.#rpc.tell(call, ...args));
  }

  #pass(id: number, message: FromBot): void {
    const timing = this.channels.get(id)?.timing();
    if (!timing) return;
    try {
      this.#rpc.tell("hear", this.#attempt, id, message, timing);
    } catch {
      // It is nested too deeply to be written out again. Without its action it is invalid, as it would be here.
      if ("id" in message) this.#rpc.tell("hear", this.#attempt, id, { id: message.id }, timing);
    }
  }
}
