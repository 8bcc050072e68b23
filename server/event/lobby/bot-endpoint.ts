import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { LRUCache } from "lru-cache";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { Refusal } from "../../../shared/errors.ts";
import { checkInput } from "../../../shared/input.ts";
import { parseJson } from "../../../shared/json.ts";
import { nameKey } from "../../../shared/names.ts";
import { MESSAGE_LIMIT, PROTOCOL } from "../../../shared/protocol/bot.ts";
import { SocketMonitor } from "../../net/socket-monitor.ts";
import { BotConnection } from "./bot-connection.ts";
import { type BotKey, botKey, type Lobby } from "./lobby.ts";

const BEAT_MS = 1000;
const HELLO_WAIT_MS = 30_000;
const CONNECTION_LIMIT = 4096;

// A bot in a language with no way to leave a field out sends null or "".
const optional = z
  .union([z.string(), z.int()])
  .nullish()
  .transform((value) => String(value ?? "").trim() || undefined);

const helloSchema = z.object({
  type: z.literal("hello"),
  name: z.string(),
  game: z.string(),
  token: optional,
  code: optional,
  nonce: optional.refine((nonce) => !nonce || /^.{16,64}$/.test(nonce), "16 to 64 random characters"),
  deltas: z.boolean().optional(),
});

export type Hello = z.output<typeof helloSchema>;

/** Resolves to the entrant that the hello stands for, or rejects with a `Refusal`. */
type Admit = (hello: Hello, address: string) => Promise<{ id: number; name: string; token: string }>;

/** The route `/bot`: it takes a socket from its `hello` into the lobby. */
export class BotEndpoint {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_LIMIT });
  /** By the nonce and name of a first hello, so that a bot whose `welcome` was lost can ask again. */
  readonly #issuedTokens = new LRUCache<string, string>({ max: CONNECTION_LIMIT });
  readonly #lobby: Lobby;
  readonly #admit: Admit;

  constructor(lobby: Lobby, admit: Admit) {
    this.#lobby = lobby;
    this.#admit = admit;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const address = request.socket.remoteAddress ?? "";
    this.#sockets.handleUpgrade(request, socket, head, (opened) => this.#receive(opened, address));
  }

  #receive(socket: WebSocket, address: string): void {
    const connection = new BotConnection(new SocketMonitor(socket, BEAT_MS));
    if (this.#sockets.clients.size > CONNECTION_LIMIT) {
      return connection.turnAway(new Refusal("too-many", `The server has its limit of ${CONNECTION_LIMIT} bots.`));
    }
    const impatience = setTimeout(() => {
      connection.turnAway(new Refusal("bad-message", `No hello came within ${HELLO_WAIT_MS / 1000} s.`));
    }, HELLO_WAIT_MS);
    socket.on("close", () => clearTimeout(impatience));

    let hear = (message: object) => {
      const hello = checkInput(helloSchema, message, "hello");
      if (!hello.ok) return connection.complain(hello.message);
      clearTimeout(impatience);
      hear = (next) => connection.hear(next);
      this.#welcome(connection, hello.value, address);
    };
    socket.on("message", (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      if (!connection.monitor.afford(data.length)) {
        connection.turnAway(new Refusal("too-many", "The bot sent far more messages than it had turns."));
        socket.pause();
        return;
      }
      const message = parseJson(data.toString());
      if (typeof message === "object" && message !== null) hear(message);
      else connection.hearMistake("Each message must be one JSON object.");
    });
  }

  async #admitAgain(hello: Hello, address: string): ReturnType<Admit> {
    if (hello.token !== undefined || !hello.nonce) return this.#admit(hello, address);
    const key = `${hello.nonce}\n${nameKey(hello.name)}`;
    const admitted = await this.#admit({ ...hello, token: this.#issuedTokens.get(key) }, address);
    this.#issuedTokens.set(key, admitted.token);
    return admitted;
  }

  async #welcome(connection: BotConnection, hello: Hello, address: string): Promise<void> {
    const { monitor } = connection;
    try {
      const { id, name, token } = await this.#admitAgain(hello, address);
      if (monitor.socket.readyState !== monitor.socket.OPEN) return;
      const bot: BotKey = botKey(id, hello.game);
      this.#lobby.turnAway(bot, new Refusal("replaced", `A newer connection now plays as ${name}.`));
      connection.wantsDeltas = hello.deltas === true;
      connection.send({ type: "welcome", protocol: PROTOCOL, token, name });
      monitor.probe();
      monitor.socket.on("close", () => this.#lobby.leave(bot, connection));
      this.#lobby.enter(bot, connection);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      connection.turnAway(error);
    }
  }
}
