import { messageOf } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { Invitation } from "../../shared/protocol/room.ts";
import type { HostedMatch, MatchAssignment, MatchPace, MatchRecorder, SeatSpec } from "./host.ts";
import { MatchRoom } from "./match-room.ts";
import { Referee } from "./referee/referee.ts";
import type { Seat } from "./referee/seat.ts";
import { EmptySeat } from "./seats/empty-seat.ts";
import { HouseSeat } from "./seats/house-seat.ts";
import { ProcessSeat } from "./seats/process-seat.ts";
import { type BotChannel, RemoteSeat, type TimedSeatHandle } from "./seats/remote-seat.ts";
import { SandboxSeat } from "./seats/sandbox-seat.ts";

function openSeat(game: Game, order: SeatSpec): Seat {
  switch (order.kind) {
    case "house":
      return new HouseSeat(order.name);
    case "process":
      return new ProcessSeat(order.launch);
    case "remote":
      return new RemoteSeat();
    case "sandbox":
      return new SandboxSeat(game, order.source);
    case "empty":
      return new EmptySeat();
  }
}

/** A match in this process: its referee, its seats, and from the first SDK bot's invitation on, its room. */
export class LocalMatch implements HostedMatch {
  readonly #game: Game;
  readonly #seats: Seat[];
  readonly #referee: Referee;
  readonly #recorder: Omit<MatchRecorder, "lose">;
  #room: Promise<MatchRoom> | undefined;
  #over = false;

  constructor(game: Game, { match, spec, seats, journal }: MatchAssignment, recorder: Omit<MatchRecorder, "lose">) {
    this.#recorder = recorder;
    this.#game = game;
    this.#seats = seats.map((order) => openSeat(game, order));
    this.#referee = new Referee({ match, game, spec, journal, seats: this.#seats, record: recorder.record });
  }

  begin(): void {
    // The director finishes what it is doing before it hears from the match.
    queueMicrotask(() => this.#run());
  }

  setPace({ paused, tickMs }: MatchPace): void {
    this.#referee.setPaused(paused);
    this.#referee.setTick(tickMs);
  }

  step(): void {
    this.#referee.step();
  }

  callOff(): void {
    this.#referee.callOff();
  }

  /** Stops without a word to the remote bots, since the match goes on elsewhere. */
  abandon(): void {
    for (const seat of this.#seats) if (seat.remote) seat.close();
    this.callOff();
  }

  async invite(index: number): Promise<Invitation> {
    if (this.#over) throw new Error("The match is over.");
    const seat = this.#remote(index);
    seat.vacate();
    this.#room ??= MatchRoom.open(this.#game);
    return (await this.#room).invite(seat);
  }

  sit(index: number, channel: BotChannel): TimedSeatHandle {
    this.#room?.then((room) => room.dismiss(this.#remote(index)));
    return this.#remote(index).sit(channel);
  }

  #remote(index: number): RemoteSeat {
    return this.#seats[index] as RemoteSeat;
  }

  async #run(): Promise<void> {
    const recorder = this.#recorder;
    let result: MatchResult | null = null;
    try {
      result = await this.#referee.play();
      result &&= await recorder.finish(result);
    } catch (error) {
      console.error(error);
      result = null;
      recorder.fail(messageOf(error));
    }
    this.#over = true;
    const dismissal = this.#referee.dismiss(result);
    recorder.release();
    recorder.close(await dismissal);
    await (await this.#room)?.close();
  }
}
