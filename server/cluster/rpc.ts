import type { WebSocket } from "ws";
import { messageOf } from "../../shared/errors.ts";
import { SocketMonitor } from "../net/socket-monitor.ts";

const BEAT_MS = 500;
/** A machine that loses power closes no socket. */
const SILENCE_LIMIT_MS = 5000;

type Calls = Record<string, (...args: never[]) => unknown>;
type Packet = { call: string; args: never[]; ask?: number } | { reply: number; value?: unknown; error?: string };

/** Calls between two processes, over one socket. They are JSON, and each is begun in the order in which it was made. */
export class Rpc<Theirs extends Calls> {
  readonly #socket: WebSocket;
  readonly #asked = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  #lastAsk = 0;
  #isOpen = true;

  /** `onClose` runs before anyone who awaits an answer hears that none will come. */
  constructor(socket: WebSocket, ours: Calls, onClose: () => void) {
    this.#socket = socket;
    new SocketMonitor(socket, BEAT_MS, SILENCE_LIMIT_MS);
    socket.on("message", (data) => this.#hear(JSON.parse(data.toString()), ours));
    socket.on("close", () => {
      this.#isOpen = false;
      for (const { reject } of this.#asked.values()) reject(closed());
      onClose();
    });
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  tell<Call extends keyof Theirs & string>(call: Call, ...args: Parameters<Theirs[Call]>): void {
    this.#send({ call, args });
  }

  ask<Call extends keyof Theirs & string>(call: Call, ...args: Parameters<Theirs[Call]>) {
    return new Promise<Awaited<ReturnType<Theirs[Call]>>>((resolve, reject) => {
      if (!this.#isOpen) return reject(closed());
      this.#send({ call, args, ask: ++this.#lastAsk });
      this.#asked.set(this.#lastAsk, { resolve, reject });
    });
  }

  #send(packet: Packet): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(JSON.stringify(packet));
  }

  async #hear(packet: Packet, ours: Calls): Promise<void> {
    if ("reply" in packet) {
      const asked = this.#asked.get(packet.reply);
      this.#asked.delete(packet.reply);
      return packet.error === undefined
        ? asked?.resolve(packet.value as never)
        : asked?.reject(new Error(packet.error));
    }
    const { call, args, ask: reply } = packet;
    try {
      const value = await ours[call]!(...args);
      if (reply) this.#send({ reply, value });
    } catch (error) {
      if (reply) this.#send({ reply, error: messageOf(error) });
      else console.error(error);
    }
  }
}

const closed = () => new Error("The link has closed.");
