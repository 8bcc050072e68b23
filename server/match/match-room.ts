import type { Game } from "../../shared/games/game.ts";
import { parseJson } from "../../shared/json.ts";
import { type MatchMessage, readFromBot } from "../../shared/protocol/bot.ts";
import { type Invitation, MESSAGE, READY } from "../../shared/protocol/room.ts";
import { BaseRoom, type Client } from "../net/room.ts";
import { guardSlowReader, monitorOf } from "../net/room-socket.ts";
import type { SharedEncoding } from "../net/shared-encoding.ts";
import type { RemoteSeat, SeatHandle } from "./seats/remote-seat.ts";
import { type SeatState, type TurnCodec, turnCodecOf } from "./turn-encoding.ts";

const BEAT_MS = 1000;

type Guest = { seat: RemoteSeat; handle?: SeatHandle };

/**
 * Seats SDK bots. Each has a state of its own with its latest turn, so a patch is a turn. One bot's goes out before the
 * next one's is encoded, which one state with a view for each would not allow.
 */
export class MatchRoom extends BaseRoom {
  #codec!: TurnCodec;
  /** By session. A seat is in at most one, which is the latest to be invited to it. */
  readonly #guests = new Map<string, Guest>();

  static async open(game: Game): Promise<MatchRoom> {
    return (await BaseRoom.create("match", MatchRoom)).prepareFor(game);
  }

  protected prepareFor(game: Game): this {
    this.#codec = turnCodecOf(game);
    // Every bot begins with no turn.
    this.useSerializer(this.#codec.blank);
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
    monitorOf(client).setBeat(BEAT_MS);
    monitorOf(client).probe();
  }

  override onLeave(client: Client): void {
    this.#guests.get(client.sessionId)?.handle?.leave();
    this.#guests.delete(client.sessionId);
  }

  #seat(client: Client): void {
    const guest = this.#guests.get(client.sessionId);
    if (!guest) return client.leave();
    if (guest.handle) return;
    const encoding = this.#codec.newEncoding();
    const monitor = monitorOf(client);
    guest.handle = guest.seat.sit({
      send: (message) => this.#send(client, guest, encoding, message),
      isReading: () => monitor.probe(),
      roundTripMs: () => monitor.roundTripMs,
    });
  }

  #send(client: Client, { seat }: Guest, encoding: SharedEncoding<SeatState>, message: MatchMessage): void {
    if (message.type !== "turn") return client.send(MESSAGE, message);
    monitorOf(client).creditTurn();
    try {
      client.raw(encoding.patchTo({ session: client.sessionId, turn: message }));
    } catch (error) {
      // Otherwise the bot would be late for the rest of the match, and the result would count.
      queueMicrotask(() => seat.emit("fail", error as Error));
    }
  }
}
