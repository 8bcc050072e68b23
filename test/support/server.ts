import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { migrations } from "../../server/store/migrations.ts";
import { scratch, startRingside } from "./cli.ts";

export const ORGANISER = "the-organisers-token-for-tests";

/** So that only the matches that a test orders are played. */
export const QUIET = { ladder: false, practice: false, exhibition: false };

/** Resolves to the first truthy value of `look`, for what has no event to wait for. */
export async function until(look) {
  for (;;) {
    const found = await look();
    if (found) return found;
    await sleep(20);
  }
}

/** A data folder that is quiet from the start, so that no exhibition begins only to be stopped. */
function quietFolder() {
  const folder = scratch();
  const database = new Libsql(join(folder, "ringside.db"));
  database.exec(`PRAGMA synchronous = OFF; ${migrations.join(";")}; PRAGMA user_version = ${migrations.length};
    INSERT INTO settings VALUES ('event', '${JSON.stringify(QUIET)}')`);
  database.close();
  return folder;
}

/** The built `ringside serve` on loopback, in a process that ends with the test. */
export async function startServer({
  args = [],
  settings = QUIET,
  data = settings ? quietFolder() : scratch(),
  port = 0,
  env,
} = {}) {
  const process = startRingside(["serve", "--host", "127.0.0.1", "--port", `${port}`, "--data", data, ...args], {
    env: { RINGSIDE_ADMIN_TOKEN: ORGANISER, ...env },
  });
  const [, url] = await process.waitFor(/open at (\S+)\n/);
  const home = scratch();

  /** `{ status, body }`. `token` is the organiser's unless given; `null` is a stranger. */
  async function request(method, path, body, token = ORGANISER) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${url}/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      body: isJson ? await response.json() : Buffer.from(await response.arrayBuffer()),
    };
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
      process.child.kill("SIGKILL");
      await process.done;
    },
    /** The same command again. */
    restart: () => startServer({ args, settings: null, data, port: +new URL(url).port, env }),
  };
  if (settings) await server.patch("event", settings);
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
