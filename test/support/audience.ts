import { once } from "node:events";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { matchMaker } from "@colyseus/core";
import express from "express";
import { onTestFinished } from "vitest";
import { audienceRoutes } from "../../server/audience/routes.ts";
import { loadPack } from "../../server/catalog.ts";
import { packagePath } from "../../server/paths.ts";
import { openRooms } from "../../server/rooms/transport.ts";

/** A feed of a match that is already played, which the test lets out round by round. */
export function stagedFeed(match, { spec, journal, result }, tickMs = 40) {
  const listeners = new Set();
  const now = { status: "running", rounds: 0, pause: null };
  const feed = {
    match,
    spec: { ...spec, clock: { ...spec.clock, tickMs } },
    status: () => now.status,
    rounds: () => now.rounds,
    pause: () => now.pause,
    result: () => (now.status === "finished" ? result : null),
    entries(from, to) {
      if (to > now.rounds) throw new Error(`Round ${to - 1} was read before it was let out.`);
      return journal.slice(from, to);
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    listeners,
    set(change) {
      Object.assign(now, change);
      for (const listener of listeners) listener();
      return feed;
    },
    finish: () => feed.set({ status: "finished", rounds: journal.length }),
  };
  return feed;
}

/**
 * The real rooms, routes and page around staged feeds. `feeds` is keyed by match, or by "match token" for a feed of
 * that token's own. `extend` may add routes.
 */
export async function startAudience({ games = {}, extend } = {}) {
  const feeds = new Map();
  const app = express();
  const feedFor = (match, token) => feeds.get(`${match} ${token}`) ?? feeds.get(match);
  const gameOf = async (name) => games[name] ?? (await loadPack(name)).game;
  extend?.(app);
  app.use("/api", audienceRoutes({ feedFor, gameOf }));
  app.use(express.static(packagePath("dist/web")));
  const http = createServer(app);
  await openRooms(http);
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { port } = http.address();
  async function close() {
    await Promise.all(matchMaker.disconnectAll());
    http.closeAllConnections();
    http.close();
  }
  return { feeds, port, url: `http://127.0.0.1:${port}`, close };
}

/** A network between a client and a local port, which serves it under `/event/` and can be cut. */
export async function startLink(port) {
  const sockets = new Set();
  let down = false;
  const server = createTcpServer((near) => {
    if (down) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near, far].map((end) => end.destroy()));
    }
    near.on("data", (data) => {
      const line = /^(GET|POST) (\/event)?\//.exec(data.toString("latin1", 0, 12));
      if (line && !line[2]) link.strays.push(data.toString("latin1").split("\r")[0]);
      far.write(line ? Buffer.concat([Buffer.from(`${line[1]} /`), data.subarray(line[0].length)]) : data);
    });
    far.pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const link = {
    port: server.address().port,
    /** Requests that left out the prefix. */
    strays: [],
    cut() {
      down = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      down = false;
    },
  };
  onTestFinished(() => {
    link.cut();
    server.close();
  });
  return link;
}
