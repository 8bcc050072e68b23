import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { Writable } from "node:stream";
import { type Client, matchMaker, Protocol, Room, Server, type ServerOptions } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Sender, WebSocket } from "ws";
import { MESSAGE_LIMIT } from "../../shared/protocol/bot.ts";
import { SocketMonitor } from "./socket-monitor.ts";

// Colyseus names the global, which Node 20 lacks.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

// A full state that overflows this is sent as garbage, with only a warning.
Encoder.BUFFER_SIZE = 256 * 1024;

const BEAT_MS = 10_000;
const BINARY_OPCODE = 2;

/** For `patchRate`. Rooms patch when they have news, and `null` would cost each a timer at 60 Hz. */
export const NEVER_MS = 2 ** 31 - 1;

const SIGNALS = new Set<unknown>([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);

/** Only bytes under a small number, so that nothing reaches the msgpack decoder, which allocates what it is told to. */
const isHeard = ([code, type = 0xff]: Buffer) =>
  SIGNALS.has(code) || (code === Protocol.ROOM_DATA_BYTES && type < 0x80);

const ROOM_PATH = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)(&skipHandshake=1)?$/;

const monitors = new WeakMap<object, SocketMonitor>();
const streams = new WeakMap<object, Writable>();

export const monitorOf = (client: Client) => monitors.get(client.ref)!;

/** Whether a socket comes with a seat that the server reserved. Nothing else gets as far as Colyseus. */
export function hasReservation({ url = "" }: IncomingMessage): boolean {
  const [, roomId, sessionId] = ROOM_PATH.exec(url) ?? [];
  // The rooms are in a plain object, which also has a "constructor".
  const room = matchMaker.getLocalRoomById(roomId ?? "");
  return room instanceof Room && room.hasReservedSeat(sessionId!);
}

/** Call it in `onJoin`. Queued frames would otherwise point into a buffer that the encoder reuses, without bound. */
export function guardSlowReader(client: Client): void {
  const monitor = monitorOf(client);
  const raw = client.raw.bind(client);
  client.raw = (data, ...rest) => monitor.hasRoom() && raw(Buffer.from(data), ...rest);
}

/** Gives a function that sends this message to a client. It is framed once, where `ws` would frame it for each. */
export function senderOf(message: Buffer): (client: Client) => void {
  const frame = Buffer.concat(Sender.frame(message, { fin: true, opcode: BINARY_OPCODE }));
  // With no compression `ws` queues nothing of its own, so this keeps its place among the client's other messages.
  return (client) => monitorOf(client).hasRoom() && streams.get(client.ref)!.write(frame);
}

class GuardedTransport extends WebSocketTransport {
  constructor() {
    // Colyseus would ping everyone in one loop, which holds up the referees.
    super({ noServer: true, maxPayload: MESSAGE_LIMIT + 64, pingInterval: 0, perMessageDeflate: false });
    this.wss.prependListener("connection", guard);
  }
}

function guard(socket: WebSocket, request: IncomingMessage): void {
  const monitor = new SocketMonitor(socket, BEAT_MS);
  monitors.set(socket, monitor);
  streams.set(socket, request.socket);
  const emit = socket.emit.bind(socket);
  socket.emit = (event: string | symbol, ...args: unknown[]) => {
    // Colyseus would print a stack trace for each malformed frame.
    if (event === "error") return true;
    if (event !== "message") return emit(event, ...args);
    const data = args[0] as Buffer;
    if (monitor.afford(data.length)) return isHeard(data) && emit(event, ...args);
    socket.terminate();
    return false;
  };
}

/**
 * Puts Colyseus on the server's port. `Server.listen` is never called, as its routes would let clients create rooms:
 * rooms come from `matchMaker.createRoom`, and seats from `matchMaker.reserveSeatFor`.
 */
export async function openRooms(http: HttpServer, options: ServerOptions = {}): Promise<void> {
  const transport = new GuardedTransport();
  transport.attachToServer(http, { filter: hasReservation });
  new Server({ ...options, transport, greet: false, gracefullyShutdown: false });
  await matchMaker.accept();
}
