import { getRawChangesCallback } from "@colyseus/schema";
import { Client, type SchemaSerializer } from "@colyseus/sdk";
import type { FromBot, MatchMessage, Turn } from "../../../shared/protocol/bot.ts";
import { plainOf, type Rows } from "../../../shared/protocol/plain.ts";
import { type Invitation, MESSAGE, READY } from "../../../shared/protocol/room.ts";

export type RoomListener = { hear(message: MatchMessage): void; drop(): void };

export type RoomConnection = { say(message: FromBot): void; leave(): void };

type State = { turns: Map<string, { id: number }> };

/** Takes a seat in a match's room, and turns its patches back into the bot protocol's messages. */
export async function joinRoom(
  server: string,
  { reservation, shape }: Invitation,
  listener: RoomListener,
): Promise<RoomConnection> {
  const room = await new Client(server).consumeSeatReservation<State>(reservation as never);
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
      room.connection.close();
    },
  };
}
