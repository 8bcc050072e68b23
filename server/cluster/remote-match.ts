import type { MatchResult } from "../../shared/match/result.ts";
import type { FromBot } from "../../shared/protocol/bot.ts";
import type { Invitation } from "../../shared/protocol/room.ts";
import type { HostedMatch, MatchOrder, MatchPace, Scorer } from "../match/host.ts";
import type { Line, Sitting } from "../match/seats/remote-seat.ts";
import { TimedLine } from "./bot-relay.ts";
import { type Attempt, attemptOf, type ToWorker } from "./protocol.ts";
import type { Link } from "./rpc.ts";

/** A match on a worker, as the director has it. */
export class RemoteMatch implements HostedMatch {
  readonly scorer: Scorer;
  readonly lines = new Map<number, TimedLine>();
  readonly #link: Link<ToWorker>;
  readonly #attempt: Attempt;
  #lastLine = 0;
  #told: MatchResult | undefined;
  #isReleased = false;

  constructor(link: Link<ToWorker>, order: MatchOrder, scorer: Scorer) {
    this.scorer = scorer;
    this.#link = link;
    this.#attempt = attemptOf(order);
    link.tell("open", order);
  }

  begin(): void {
    this.#link.tell("begin", this.#attempt);
  }

  setPace(pace: MatchPace): void {
    this.#link.tell("setPace", this.#attempt, pace);
  }

  step(): void {
    this.#link.tell("step", this.#attempt);
  }

  callOff(): void {
    this.#link.tell("callOff", this.#attempt);
  }

  async invite(seat: number): Promise<Invitation> {
    const invitation = await this.#link.ask("invite", this.#attempt, seat);
    if (this.#isReleased) throw new Error("The match is over.");
    return invitation;
  }

  sit(seat: number, line: Line): Sitting {
    const id = ++this.#lastLine;
    if (!this.#isReleased) this.lines.set(id, new TimedLine(line));
    this.#link.tell("sit", this.#attempt, id, seat, line.roundTripMs());
    return {
      hear: (message) => this.#pass(id, message),
      leave: () => {
        this.lines.get(id)?.close();
        if (this.lines.delete(id)) this.#link.tell("leave", this.#attempt, id);
      },
    };
  }

  async finish(result: MatchResult): Promise<MatchResult> {
    this.#told = await this.scorer.finish(result);
    return this.#told;
  }

  release(): void {
    this.#isReleased = true;
    for (const line of this.lines.values()) {
      // The worker may have died between reporting the result and telling the bots.
      if (this.#told) line.send({ type: "end", result: this.#told });
      line.close();
    }
    this.lines.clear();
    this.scorer.release();
  }

  #pass(id: number, message: FromBot): void {
    const timing = this.lines.get(id)?.timing();
    if (!timing) return;
    try {
      this.#link.tell("hear", this.#attempt, id, message, timing);
    } catch {
      // It is nested too deeply to be written out again. Without its action it is invalid, as it would be here.
      if ("id" in message) this.#link.tell("hear", this.#attempt, id, { id: message.id }, timing);
    }
  }
}
