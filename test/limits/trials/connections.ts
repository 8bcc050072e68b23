import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { jsonBot, openSocket } from "../../support/server.ts";
import { many, onServer, tryFilling } from "../edges.ts";

/** `until` resolves when the server has given up. A busy machine may be late, but never early. */
export async function expectTimeout(limitMs, until) {
  const began = performance.now();
  await until();
  expect(performance.now() - began).toSatisfy((ms) => ms > limitMs * 0.8 && ms < limitMs * 3);
}

/** Fills a limit in batches, which is quicker than one by one, and then tries past it. */
async function tryCrowd(limit, join, cause) {
  for (let joined = 0; joined < limit; joined += 100) await Promise.all(many(Math.min(100, limit - joined), join));
  await tryFilling(0, join, cause);
}

/** Gives a function that opens a socket, and closes them all with the test. */
function sockets({ url }) {
  const opened = [];
  onTestFinished(() => opened.forEach((socket) => void socket.terminate()));
  return (path) => {
    opened.push(new WebSocket(`${url.replace("http", "ws")}/${path}`).on("error", () => {}));
    return opened.at(-1);
  };
}

export const CONNECTIONS = {
  "Sockets on `/bot`": onServer(async (server, limit) => {
    const [open, admitted] = [sockets(server), new Set()];
    // A socket that was let in is told that this is no hello. On a busy machine, the first may time out meanwhile.
    async function join() {
      const socket = open("bot").on("open", () => socket.send("{}"));
      const { code, message } = JSON.parse((await once(socket, "message"))[0]);
      if (code === "too-many") return message;
      admitted.add(socket.on("close", () => admitted.delete(socket)));
    }
    let refusal;
    while (!refusal && admitted.size < limit * 2) refusal = (await Promise.all(many(100, join))).find(Boolean);
    expect(refusal).toBe(`The server has its limit of ${limit} bots.`);
    expect(admitted.size).toSatisfy((count) => Math.abs(count - limit) <= 100);
  }),

  "Wait for a `hello`": onServer(async (server, limit) => {
    const bot = await openSocket(server);
    await expectTimeout(limit, () => bot.closed);
    expect(bot.received).toMatchObject([{ message: "No hello came within 30 s." }]);
  }),

  "Silence on any socket": onServer(async (server, limit) => {
    const [silent, idle] = [await jsonBot(server, "silent"), await jsonBot(server, "idle")];
    // It still reads, and so learns of its end, but answers no ping.
    silent.socket.pong = () => {};
    await expectTimeout(limit, () => silent.closed);
    expect(idle.socket.readyState).toBe(WebSocket.OPEN);
  }),

  "Open pages": onServer(async (server, limit) => {
    const open = sockets(server);
    async function join() {
      const { processId, roomId, sessionId } = (await server.post("news", undefined, null)).reservation;
      await once(open(`${processId}/${roomId}?sessionId=${sessionId}`), "message");
    }
    await tryCrowd(limit, join, /429 Too many pages/);
  }),

  "Listeners on `/api/changes`": onServer(async (server, limit) => {
    const requests = [];
    onTestFinished(() => requests.forEach((request) => void request.destroy()));
    async function listen() {
      requests.push(get(`${server.url}/api/changes`, { agent: false }).on("error", () => {}));
      const [response] = await once(requests.at(-1), "response");
      if (response.statusCode !== 200) throw new Error(`${response.statusCode} ${await once(response, "data")}`);
    }
    await tryCrowd(limit, listen, /429 .*Too many clients/);
  }),

  "Wrong tokens from one address": onServer(async (server, limit) => {
    const guess = async (at) => (await server.request("GET", "me", undefined, `guess-${at}`)).status;
    expect(await Promise.all(many(limit, guess))).toEqual(Array(limit).fill(401));
    const statuses = await Promise.all(many(limit * 25, guess));
    expect(statuses.filter((status) => status === 429).length).toBeGreaterThan(limit * 20);
  }),
};
