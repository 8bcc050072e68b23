// The socket under a room's client: what may come in on it, and how much may wait to go out.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type Client, Protocol } from "@colyseus/core";
import { Sender, type WebSocket } from "ws";
import { whenFree } from "./few-a-turn.ts";
import { SocketMonitor } from "./socket-monitor.ts";

const BEAT_MS = 10_000;
const BINARY_OPCODE = 2;

const SIGNALS = new Set<unknown>([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);

/** Only bytes under a small number, so that nothing reaches the msgpack decoder, which allocates what it is told to. */
const isHeard = ([code, type = 0xff]: Buffer) =>
  SIGNALS.has(code) || (code === Protocol.ROOM_DATA_BYTES && type < 0x80);

const monitors = new WeakMap<object, SocketMonitor>();
const streams = new WeakMap<object, Duplex>();

/** Call it before Colyseus sees the socket. */
export function guardSocket(socket: WebSocket, request: IncomingMessage): void {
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

export const monitorOf = (client: Client) => monitors.get(client.ref)!;

/** Call it in `onJoin`. Queued frames would otherwise point into a buffer that the encoder reuses, without bound. */
export function guardSlowReader(client: Client): void {
  const raw = client.raw.bind(client);
  // Framing copies the message, and makes one write of what would be two.
  client.raw = (data, options, sent) =>
    sent ? raw(Buffer.from(data), options, sent) : writeFramed(client, framed(data as Buffer));
}

/** For one of a crowd, once it has joined. Ten thousand that left at once would otherwise take a second in one turn. */
export function readWhenFree(client: Client): void {
  const stream = streams.get(client.ref)!;
  // This listener stops the flow, and `ws` then hears only what is read.
  stream.on("readable", () =>
    whenFree(() => {
      while (stream.read() !== null);
    }),
  );
}

/** A message as it goes on the wire. It can be framed once for many clients, where `ws` would frame it for each. */
export const framed = (message: Buffer) => Buffer.concat(Sender.frame(message, { fin: true, opcode: BINARY_OPCODE }));

/** Writes any number of framed messages. Returns whether the client is still there. */
export function writeFramed(client: Client, bytes: Buffer): boolean {
  if (!monitorOf(client).hasRoom()) return false;
  // With no compression `ws` queues nothing of its own, so this keeps its place among the client's other messages.
  streams.get(client.ref)!.write(bytes);
  return true;
}

/** Gives a function that sends this message to a client. */
export function senderOf(message: Buffer): (client: Client) => void {
  const bytes = framed(message);
  return (client) => writeFramed(client, bytes);
}
