import { once } from "node:events";
import { InputError, messageOf } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import { RulesChanged } from "../../shared/match/simulation.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import type { Invitation } from "../../shared/protocol/room.ts";
import type { Catalog } from "../games/catalog.ts";
import type { GamePack } from "../games/pack.ts";
import { rulesScriptOf } from "../games/rules-script.ts";
import type { HostedMatch, MatchAssignment, MatchPace, MatchRecorder, SeatSpec } from "./host.ts";
import { Jails } from "./jails.ts";
import { MatchRoom } from "./match-room.ts";
import { Referee } from "./referee/referee.ts";
import { HostError, type Seat } from "./referee/seat.ts";
import { steadyTime } from "./referee/time.ts";
import { EmptySeat } from "./seats/empty-seat.ts";
import { HouseSeat, preloadHouseBots } from "./seats/house-seat.ts";
import { JailSeat } from "./seats/jail-seat.ts";
import { ProcessSeat } from "./seats/process-seat.ts";
import { type BotChannel, RemoteSeat, type TimedSeatHandle } from "./seats/remote-seat.ts";
import { SandboxSeat } from "./seats/sandbox-seat.ts";

/** How long a match that has failed waits for the bots that are on their way to its room, to tell them so. */
const ARRIVAL_MS = 2000;

type Recorder = Omit<MatchRecorder, "lose">;

type OpenRoom = (game: Game) => Promise<MatchRoom>;

/** `openRoom` is for a match that has a room already. */
export type LocalHost = (assignment: MatchAssignment, recorder: Recorder, openRoom?: OpenRoom) => LocalMatch;

/** Hosts matches in this process, under the rules that each names. */
export function localHost(catalog: Catalog, jails = Jails.OFF): LocalHost {
  preloadHouseBots(catalog.versions);
  return (assignment, recorder, openRoom = MatchRoom.open) =>
    new LocalMatch(catalog.packFor(assignment.spec), assignment, recorder, jails, openRoom);
}

function openSeat(pack: GamePack, spec: MatchSpec, seat: SeatSpec, jails: Jails): Seat {
  switch (seat.kind) {
    case "house":
      return new HouseSeat(pack, seat.name);
    case "process":
      return new ProcessSeat({ ...seat.launch, rulesScript: rulesScriptOf(pack) });
    case "remote":
      return new RemoteSeat();
    case "sandbox":
      return new SandboxSeat(pack.refereed, spec, seat.code, rulesScriptOf(pack));
    case "jail":
      return new JailSeat((language) => jails.of(language), spec, seat.code);
    case "empty":
      return new EmptySeat();
  }
}

/** A match in this process: its referee, its seats, and from the first SDK bot's invitation on, its room. */
export class LocalMatch implements HostedMatch {
  readonly #openRoom: () => Promise<MatchRoom>;
  readonly #seats: Seat[];
  readonly #referee: Referee;
  readonly #recorder: Recorder;
  readonly #invited = new Set<RemoteSeat>();
  #room: Promise<MatchRoom> | undefined;
  #ruled: MatchResult | undefined;
  #over = false;

  constructor(
    pack: GamePack,
    { match, spec, seats, journal }: MatchAssignment,
    recorder: Recorder,
    jails: Jails,
    openRoom: OpenRoom,
  ) {
    this.#recorder = recorder;
    this.#openRoom = () => openRoom(pack.game);
    this.#seats = seats.map((seat) => openSeat(pack, spec, seat, jails));
    const { record } = recorder;
    this.#referee = new Referee({ match, game: pack.refereed, spec, journal, seats: this.#seats, record });
  }

  begin(): void {
    this.#onceOpen(() => this.#run());
  }

  setPace({ paused, tickMs }: MatchPace): void {
    this.#referee.setPaused(paused);
    this.#referee.setTick(tickMs);
  }

  step(): void {
    this.#referee.step();
  }

  callOff(result?: MatchResult): void {
    this.#ruled ??= result;
    this.#referee.callOff();
  }

  expel(seat: number): void {
    // The referee listens to its seats only once it has begun.
    this.#onceOpen(() => this.#seats[seat]!.emit("exit", "the entrant was removed"));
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
    this.#invited.add(seat);
    this.#room ??= this.#openRoom();
    return (await this.#room).invite(seat);
  }

  sit(index: number, channel: BotChannel): TimedSeatHandle {
    this.#room?.then((room) => room.dismiss(this.#remote(index)));
    return this.#remote(index).sit(channel);
  }

  /** No clock runs before the bots can be called, and the director finishes what it is doing before it hears back. */
  #onceOpen(work: () => void): void {
    Promise.resolve(this.#room).then(work, work);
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
      result = null;
      this.#report(error);
      await this.#awaitArrivals();
    }
    this.#over = true;
    const dismissal = this.#referee.dismiss(this.#ruled ?? result);
    recorder.release();
    recorder.close(await dismissal);
    await (await this.#room)?.close();
  }

  #report(error: unknown): void {
    if (error instanceof RulesChanged) return this.#recorder.suspend(error.message);
    if (!(error instanceof InputError)) console.error(error);
    this.#recorder.fail(error instanceof HostError ? error.message : `The game failed: ${messageOf(error)}`);
  }

  #awaitArrivals(): Promise<void> {
    const onTheirWay = [...this.#invited].filter((seat) => !seat.isConnected());
    return new Promise((resolve) => {
      const cancel = steadyTime.at(steadyTime.now() + ARRIVAL_MS, resolve);
      Promise.all(onTheirWay.map((seat) => once(seat, "arrive")))
        .then(cancel)
        .then(resolve);
    });
  }
}
