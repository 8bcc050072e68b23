import { on, once } from "node:events";
import { createServer } from "node:http";
import { Protocol } from "@colyseus/core";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { refuseUpgrade } from "../../../server/net/listen.ts";
import { BaseRoom } from "../../../server/net/room.ts";
import { hasReservation, openRooms } from "../../../server/net/transport.ts";

/** When a library has moved, what a test waits for never comes. */
export const SOON = { timeout: 10_000 };

export class PlainRoom extends BaseRoom {}

/** A server on loopback and an empty room, which end with the test. */
export async function startRoom() {
  const http = createServer().on("upgrade", (request, socket) => hasReservation(request) || refuseUpgrade(socket));
  await openRooms(http);
  await once(http.listen(0, "127.0.0.1"), "listening");
  const room = await PlainRoom.create("plain", PlainRoom);
  onTestFinished(() => {
    room.disconnect();
    http.close();
  });
  return { http, room, url: `http://127.0.0.1:${http.address().port}` };
}

export const pathOf = ({ processId, roomId, sessionId }) => `/${processId}/${roomId}?sessionId=${sessionId}`;

/** A socket that has been greeted and has not yet answered. `client` is the room's end of it. */
export async function knock({ room, url }) {
  const reservation = await room.reserveSeat();
  const socket = new WebSocket(url.replace("http", "ws") + pathOf(reservation));
  onTestFinished(() => socket.terminate());
  const messages = on(socket, "message");
  const next = async () => [...(await messages.next()).value[0]];
  const send = (...bytes) => socket.send(Buffer.from(bytes));
  const greeting = await next();
  const client = room.clients.find(({ sessionId }) => sessionId === reservation.sessionId);
  /** Resolves, once the room has dealt with all that was sent, to what has come from it. */
  async function settle() {
    send(Protocol.PING);
    const heard = [];
    for (let message = await next(); message[0] !== Protocol.PING; message = await next()) heard.push(message);
    return heard;
  }
  return { socket, client, greeting, next, send, settle };
}

export async function join(place) {
  const guest = await knock(place);
  guest.send(Protocol.JOIN_ROOM);
  await guest.settle();
  return guest;
}
