import type { Server as HttpServer, IncomingMessage } from "node:http";
import { setFlagsFromString } from "node:v8";
import { matchMaker, Server, type ServerOptions } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { MESSAGE_LIMIT } from "../../shared/protocol/bot.ts";
import { isReserved } from "./room.ts";
import { guardSocket } from "./room-socket.ts";

// Colyseus names the global, which Node 20 lacks.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

// A full state that overflows this is sent as garbage, with only a warning.
Encoder.BUFFER_SIZE = 256 * 1024;

const ROOM_PATH = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)(&skipHandshake=1)?$/;

export type RoomOptions = Pick<
  ServerOptions,
  "presence" | "driver" | "logger" | "publicAddress" | "selectProcessIdToCreateRoom"
>;

class GuardedTransport extends WebSocketTransport {
  constructor() {
    // Colyseus would ping everyone in one loop, which holds up the referees.
    super({ noServer: true, maxPayload: MESSAGE_LIMIT + 64, pingInterval: 0, perMessageDeflate: false });
    this.wss.prependListener("connection", guardSocket);
  }
}

/** Colyseus' matchmaker belongs to the process. A second start would lose count of its rooms and leave a timer behind. */
let started: Promise<WebSocketTransport> | undefined;

/** `Server.listen` is never called, as its routes would let clients create rooms. */
async function start(options: RoomOptions | undefined): Promise<WebSocketTransport> {
  // V8 would let the heap grow fourfold between collections, and a crowd that moves on leaves all its sockets there.
  setFlagsFromString("--heap-growing-percent=100");
  const transport = new GuardedTransport();
  new Server({ ...options, transport, greet: false, gracefullyShutdown: false });
  await matchMaker.accept();
  return transport;
}

/** Whether a socket comes with a seat that the server reserved. Nothing else gets as far as Colyseus. */
export function hasReservation({ url = "" }: IncomingMessage): boolean {
  const [, roomId = "", sessionId = ""] = ROOM_PATH.exec(url) ?? [];
  return isReserved(roomId, sessionId);
}

/** Puts this process's rooms on the server's port. It may be called for any number of servers, which share the rooms. */
export async function openRooms(http: HttpServer, options?: RoomOptions): Promise<void> {
  if (started && options) throw new Error("Only the first call of openRooms can give options.");
  started ??= start(options);
  (await started).attachToServer(http, { filter: hasReservation });
}
