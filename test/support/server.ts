import { EventEmitter, once } from "node:events";
import { Agent, request as httpRequest } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { scratch, startRingside } from "./cli.ts";
import { QUIET, quietFolder } from "./data.ts";
import { ORGANISER, serveHere, serveInChild } from "./serve.ts";

export { ORGANISER, QUIET };

/** Resolves to the first truthy value of `look`, for what has no event to wait for. It looks ever less often. */
export async function until(look) {
  for (let pauseMs = 20; ; pauseMs = Math.min(200, pauseMs * 1.3)) {
    const found = await look();
    if (found) return found;
    await sleep(pauseMs);
  }
}

/** A server in the test's own process. */
export const startServer = (options) => open(serveHere, options);

/** The built `ringside serve`, for what is about its process: its output, its flags, its memory, its death. */
export const spawnServer = (options) => open(serveInChild, options);

async function open(
  serve,
  { args = [], settings = QUIET, data = settings ? quietFolder() : scratch(), port = 0, env, keepAlive = true } = {},
) {
  const { url, process, kill } = await serve({ args, data, port, env });
  const home = scratch();
  // Not `fetch`, whose one pool would hand a restarted server's port the sockets of the dead one.
  const agent = new Agent({ keepAlive, timeout: 1000 });

  /** `{ status, body }`. `token` is the organiser's unless given; `null` is a stranger. */
  async function request(method, path, body, token = ORGANISER) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const sent = httpRequest(`${url}/api/${path}`, { method, headers, agent }).end(body && JSON.stringify(body));
    const [response] = await once(sent, "response");
    const bytes = await buffer(response);
    const isJson = response.headers["content-type"]?.includes("json");
    return { status: response.statusCode, body: isJson ? JSON.parse(bytes) : bytes };
  }

  const succeeding = (method) => async (path, body, token) => {
    const answer = await request(method, path, body, token);
    if (answer.status >= 400) throw new Error(`${method} ${path}: ${answer.status} ${answer.body.error}`);
    return answer.body;
  };
  const get = (path, token) => succeeding("GET")(path, undefined, token);
  const reaching = (path, status) => until(() => get(path).then((found) => found.status === status && found));

  const server = {
    url,
    data,
    process,
    request,
    get,
    post: succeeding("POST"),
    patch: succeeding("PATCH"),
    /** Orders a match, at full speed unless told otherwise, and gives its id. */
    order: async (match) => (await server.post("matches", { game: "maze", tickMs: 0, ...match })).id,
    finished: (id) => reaching(`matches/${id}`, "finished"),
    tournamentFinished: (id) => reaching(`tournaments/${id}`, "finished"),
    connected: (...names) =>
      until(async () => {
        const entrants = await get("entrants");
        return names.every((name) => entrants.some((entrant) => entrant.name === name && entrant.connected));
      }),
    /** `ringside connect`, with a home of its own for this server's tokens. */
    connect: (bot, name, { game = "maze", args = [], cwd } = {}) =>
      startRingside(["connect", url, bot, "--name", name, "--game", game, ...args], {
        cwd,
        env: { RINGSIDE_HOME: home },
      }),
    /** The SDK's `connect`, in the test's own process. Gives its promise. */
    async connectSdk(bot, name, { via = url, ...options } = {}) {
      globalThis.process.env.RINGSIDE_HOME = home;
      const { connect } = await import("../../client/sdk/index.ts");
      const stop = new AbortController();
      const running = connect(via, bot, { name, game: "maze", signal: stop.signal, ...options });
      onTestFinished(() => stop.abort());
      await Promise.race([running, server.connected(name)]);
      return { running, stop: () => stop.abort() };
    },
    async kill() {
      server.data = await kill();
    },
    /** The same command again, but for these changes. */
    restart: (changes) =>
      open(serve, { args, settings: null, data: server.data, port: +new URL(url).port, env, ...changes }),
  };
  if (settings && settings !== QUIET) await server.patch("event", settings);
  return server;
}

/** A plain WebSocket on `/bot`. With `act`, it answers each turn with what that gives, unless that is `undefined`. */
export async function openSocket({ url }, act) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/bot`);
  const arrivals = new EventEmitter().setMaxListeners(0);
  const received = [];
  const taken = new Set();
  const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  onTestFinished(() => socket.terminate());
  socket.on("error", () => {});
  socket.on("message", async (data) => {
    const message = JSON.parse(data);
    received.push(message);
    arrivals.emit("message");
    const action = message.type === "turn" ? await act?.(message.view, message) : undefined;
    if (action !== undefined) send({ id: message.id, action });
  });
  await once(socket, "open");
  return {
    socket,
    received,
    send,
    closed: new Promise((resolve) => socket.on("close", resolve)),
    /** The first message of that type that `next` has not given before. */
    async next(type) {
      for (;;) {
        const found = received.find((message) => message.type === type && !taken.has(message));
        if (found) return taken.add(found) && found;
        await once(arrivals, "message");
      }
    },
  };
}

/** `openSocket`, after a hello that was welcomed. */
export async function jsonBot(server, name, act, hello = {}) {
  const bot = await openSocket(server, act);
  bot.send({ type: "hello", name, game: "maze", ...hello });
  const answer = await Promise.race([bot.next("welcome"), bot.closed.then(() => bot.received.at(-1))]);
  if (answer?.type !== "welcome") throw new Error(`${name} was turned away: ${answer?.message}`);
  return { ...bot, token: answer.token };
}
