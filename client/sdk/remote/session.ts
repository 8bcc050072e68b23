import { WebSocket } from "ws";
import { Refusal } from "../../../shared/errors.ts";
import { parseJson } from "../../../shared/json.ts";
import type { FromBot, MatchMessage, ToBot, Welcome } from "../../../shared/protocol/bot.ts";
import type { Call } from "../../../shared/protocol/room.ts";
import { joinRoom, type RoomLine } from "./room.ts";

/** The server pings every second. Counted in beats, so that a bot that thinks for long does not blame the server. */
const BEAT_MS = 1000;
const SILENT_BEATS = 6;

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
  hello: Hello,
  listener: SessionListener,
  signal?: AbortSignal,
): Promise<Refusal | undefined> {
  const socket = new WebSocket(`${server.replace(/^http/, "ws")}/bot`);
  const hangUp = () => socket.terminate();
  let refusal: Refusal | undefined;
  let silentBeats = 0;
  /** Calls are followed one after another. */
  let room: Promise<RoomLine | undefined> = Promise.resolve(undefined);
  let latest: Call | undefined;

  async function follow(call: Call, earlier: RoomLine | undefined): Promise<RoomLine | undefined> {
    earlier?.leave();
    if (call !== latest) return undefined;
    let isOver = false;
    const drop = () => void (isOver || call !== latest || hangUp());
    const hear = (message: MatchMessage) => {
      isOver ||= message.type === "end";
      listener.hear(message, (reply) => line?.say(reply));
    };
    const line = await joinRoom(server, call, { hear, drop }).catch(drop);
    return line;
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
    if (message?.type === "call") {
      latest = message;
      room = room.then((earlier) => follow(message, earlier));
    }
  });

  return new Promise((resolve) => {
    socket.on("close", () => {
      clearInterval(beat);
      signal?.removeEventListener("abort", hangUp);
      latest = undefined;
      room.then((line) => line?.leave());
      resolve(refusal);
    });
  });
}
