import { WebSocket } from "ws";
import { Refusal } from "../../../shared/errors.ts";
import { parseJson } from "../../../shared/json.ts";
import type { FromBot, MatchMessage, ToBot, Welcome } from "../../../shared/protocol/bot.ts";
import type { Call } from "../../../shared/protocol/room.ts";
import { joinRoom, type RoomConnection } from "./room.ts";

/** The server pings every second. Counted in beats, so that a bot that thinks for long does not blame the server. */
const BEAT_MS = 1000;
const SILENT_BEATS = 6;
/** A room also drops when its match moves to another process, and then a new call comes within this time. */
const RECALL_MS = 500;

export type Hello = { name: string; game: string; token?: string | undefined; code?: string | undefined };

export type SessionListener = {
  welcome(welcome: Welcome): void;
  hear(message: MatchMessage, say: (message: FromBot) => void): void;
};

/**
 * One lobby connection, with the rooms that it is called to. If either drops, both go, so there is one way to recover.
 * Resolves when it has ended, to the server's refusal if there was one.
 */
export function runSession(
  server: string,
  hello: Hello & { nonce: string },
  listener: SessionListener,
  signal?: AbortSignal,
): Promise<Refusal | undefined> {
  const socket = new WebSocket(`${server.replace(/^http/, "ws")}/bot`);
  const hangUp = () => socket.terminate();
  let refusal: Refusal | undefined;
  let silentBeats = 0;
  let room: Promise<RoomConnection | undefined> | undefined;
  let latest: Call | undefined;

  /** It does not wait to leave the earlier room, whose machine may have stopped answering. */
  async function follow(call: Call): Promise<RoomConnection | undefined> {
    room?.then((earlier) => earlier?.leave());
    latest = call;
    let isOver = false;
    const drop = () => void setTimeout(() => isOver || call !== latest || hangUp(), RECALL_MS).unref();
    const hear = (message: MatchMessage) => {
      isOver ||= message.type === "end";
      if (call === latest) listener.hear(message, (reply) => connection?.say(reply));
    };
    const connection = await joinRoom(server, call, { hear, drop }).catch(drop);
    return connection;
  }

  const beat = setInterval(() => ++silentBeats >= SILENT_BEATS && hangUp(), BEAT_MS);
  signal?.addEventListener("abort", hangUp);
  socket.on("error", () => {}); // A close follows.
  socket.on("open", () => socket.send(JSON.stringify({ type: "hello", ...hello, deltas: true })));
  socket.on("ping", () => {
    silentBeats = 0;
  });
  socket.on("message", (data) => {
    const message = parseJson(data.toString()) as ToBot | Call | undefined;
    if (message?.type === "welcome") listener.welcome(message);
    if (message?.type === "error") {
      refusal = new Refusal(message.code, message.message);
      hangUp();
    }
    if (message?.type === "call") room = follow(message);
  });

  return new Promise((resolve) => {
    socket.on("close", () => {
      clearInterval(beat);
      signal?.removeEventListener("abort", hangUp);
      latest = undefined;
      room?.then((connection) => connection?.leave());
      resolve(refusal);
    });
  });
}
