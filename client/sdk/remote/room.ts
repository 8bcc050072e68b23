import { getRawChangesCallback } from "@colyseus/schema";
import { Client, type Room, type SchemaSerializer } from "@colyseus/sdk";
import type { FromBot, MatchMessage, Turn } from "../../../shared/protocol/bot.ts";
import { plainOf, type Rows } from "../../../shared/protocol/plain.ts";
import { type Invitation, MESSAGE, READY } from "../../../shared/protocol/room.ts";

type RoomListener = { hear(message: MatchMessage): void; drop(): void };

export type RoomConnection = { say(message: FromBot): void; leave(): void };

type State = { turns: Map<string, { id: number }> };

/** Colyseus prints a warning if the connection drops before the room is joined. The bot says that in its own words. */
class QuietClient extends Client {
  #room!: Room;

  async enter(reservation: Invitation["reservation"]) {
    const joining = this.consumeSeatReservation<State>(reservation as never);
    const { events } = this.#room.connection;
    const { onclose } = events;
    events.onclose = ({ code, reason }: { code: number; reason: string }) => this.#room.onError.invoke(code, reason);
    const room = await joining;
    events.onclose = onclose;
    return room;
  }

  protected override createRoom<T>(name: string) {
    const room = super.createRoom<T>(name);
    this.#room = room;
    return room;
  }
}

/** Takes a seat in a match's room, and turns its patches back into the bot protocol's messages. */
export async function joinRoom(
  server: string,
  { reservation, shape }: Invitation,
  listener: RoomListener,
): Promise<RoomConnection> {
  const room = await new QuietClient(server).enter(reservation);
  // After a drop, the lobby calls the bot again, wherever its match is by then.
  room.reconnection.enabled = false;
  const rows: Rows = new WeakMap();
  getRawChangesCallback((room.serializer as SchemaSerializer).decoder, (changes) => {
    for (const { ref } of changes) rows.delete(ref);
  });
  let lastId: number | undefined;
  room.onStateChange((state) => {
    const turn = state.turns?.get(room.sessionId);
    if (turn?.id === undefined || turn.id === lastId) return;
    lastId = turn.id;
    listener.hear({ type: "turn", ...(plainOf(shape, turn, rows) as Omit<Turn, "type">) });
  });
  room.onMessage(MESSAGE, listener.hear);
  room.onLeave(listener.drop);
  room.sendBytes(READY, new Uint8Array());
  return {
    say(message) {
      const bytes = Buffer.from(JSON.stringify(message));
      if (room.connection.isOpen) room.sendBytes(MESSAGE, bytes);
    },
    leave() {
      room.removeAllListeners();
      // Messages arrive until the server has seen the close, and Colyseus warns of each that nothing listens for.
      room.onMessage(MESSAGE, () => {});
      room.connection.close();
    },
  };
}
