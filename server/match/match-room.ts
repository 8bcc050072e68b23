import { type MapSchema, type Schema, StateView } from "@colyseus/schema";
import type { Game } from "../../shared/games/game.ts";
import { parseJson } from "../../shared/json.ts";
import { type MatchMessage, readFromBot, type Turn } from "../../shared/protocol/bot.ts";
import { classOf, type Mirror, mapOf, mirrorOf } from "../../shared/protocol/mirror.ts";
import { type Invitation, MESSAGE, READY, turnShape } from "../../shared/protocol/room.ts";
import { type Shape, shapeOf } from "../../shared/protocol/shape.ts";
import { BaseRoom, type Client } from "../net/room.ts";
import { guardSlowReader, monitorOf } from "../net/room-socket.ts";
import type { RemoteSeat, SeatHandle } from "./seats/remote-seat.ts";

const BEAT_MS = 1000;

type State = Schema & { turns: MapSchema<unknown> };
type Codec = { shape: Shape; mirror: Mirror; State: new () => Schema };
type Guest = { seat: RemoteSeat; handle?: SeatHandle; turn?: Turn };

const codecs = new WeakMap<Game, Codec>();

function codecOf(game: Game): Codec {
  if (!codecs.has(game)) {
    const shape = turnShape(shapeOf(game.viewSchema));
    const mirror = mirrorOf(shape);
    codecs.set(game, { shape, mirror, State: classOf({ turns: mapOf(mirror.type).view() }) });
  }
  return codecs.get(game)!;
}

/** Seats SDK bots. The state has each one's latest turn, which only it is shown, so a patch is a turn. */
export class MatchRoom extends BaseRoom<State> {
  #codec!: Codec;
  /** By session. A seat is in at most one, which is the latest to be invited to it. */
  readonly #guests = new Map<string, Guest>();
  readonly #due = new Map<Client, Turn>();

  static async open(game: Game): Promise<MatchRoom> {
    return (await BaseRoom.create("match", MatchRoom)).prepareFor(game);
  }

  protected prepareFor(game: Game): this {
    this.#codec = codecOf(game);
    this.state = new this.#codec.State() as State;
    this.onMessageBytes(READY, (client) => this.#seat(client));
    this.onMessageBytes(MESSAGE, (client, bytes: Buffer) => {
      const message = readFromBot(parseJson(bytes.toString()));
      if (message) this.#guests.get(client.sessionId)?.handle?.hear(message);
    });
    return this;
  }

  async invite(seat: RemoteSeat): Promise<Invitation> {
    const reservation = await this.reserveSeat();
    this.dismiss(seat);
    this.#guests.set(reservation.sessionId, { seat });
    return { reservation, shape: this.#codec.shape };
  }

  /** Withdraws the seat's invitation, taken up or not. */
  dismiss(seat: RemoteSeat): void {
    for (const [session, guest] of this.#guests) {
      if (guest.seat !== seat) continue;
      this.kickClient(session);
      this.#guests.delete(session);
    }
  }

  /** Colyseus keeps a room open for as long as a reservation is out, and would still let its holder in. */
  async close(): Promise<void> {
    const closed = this.disconnect();
    this.#guests.clear();
    await closed;
  }

  override onJoin(client: Client): void {
    guardSlowReader(client);
    client.view = new StateView();
    monitorOf(client).setBeat(BEAT_MS);
    monitorOf(client).probe();
  }

  override onLeave(client: Client): void {
    this.#guests.get(client.sessionId)?.handle?.leave();
    this.#guests.delete(client.sessionId);
    this.#due.delete(client);
    this.state.turns.delete(client.sessionId);
  }

  #seat(client: Client): void {
    const guest = this.#guests.get(client.sessionId);
    if (!guest) return client.leave();
    const monitor = monitorOf(client);
    guest.handle ??= guest.seat.sit({
      send: (message) => this.#send(client, message),
      isReading: () => monitor.probe(),
      roundTripMs: () => monitor.roundTripMs,
    });
  }

  #send(client: Client, message: MatchMessage): void {
    if (message.type !== "turn") return client.send(MESSAGE, message);
    // A round's turns come one after another, and share a patch. A promise costs less than `queueMicrotask`.
    if (this.#due.size === 0) Promise.resolve().then(() => this.#patch());
    this.#due.set(client, message);
    monitorOf(client).creditTurn();
  }

  #patch(): void {
    try {
      for (const [client, turn] of this.#due) this.#write(client, turn);
      this.broadcastPatch();
    } catch (error) {
      // Otherwise every bot here would be late for the rest of the match, and the result would count.
      for (const { seat } of this.#guests.values()) seat.emit("fail", error as Error);
    }
    this.#due.clear();
  }

  #write({ sessionId, view }: Client, turn: Turn): void {
    const { turns } = this.state;
    const guest = this.#guests.get(sessionId)!;
    const made: Schema[] = [];
    const node = this.#codec.mirror.write(turns.get(sessionId), guest.turn, turn, made);
    if (!guest.turn) turns.set(sessionId, node);
    // Collections under an instance that the view was not told of arrive empty.
    for (const instance of made) view!.add(instance);
    guest.turn = turn;
  }
}
