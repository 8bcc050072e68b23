import { once } from "node:events";
import { createServer } from "node:http";
import { matchMaker } from "@colyseus/core";
import express from "express";
import { Catalog } from "../../server/games/catalog.ts";
import { answerError } from "../../server/http/errors.ts";
import { watchingRoutes } from "../../server/http/routes/watching.ts";
import { openRooms } from "../../server/net/transport.ts";
import { Spectators } from "../../server/watch/spectators.ts";
import { Refusal } from "../../shared/errors.ts";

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
    async entries(from, to) {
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
 * The real rooms and routes around staged feeds. `feeds` is keyed by match, or by "match token" for a feed of
 * that token's own. The token "boss" is the organiser's.
 */
export async function startAudience({ games = {} } = {}) {
  const feeds = new Map();
  const app = express();
  function feedOf({ params: { id }, headers }) {
    const feed = feeds.get(`${id} ${headers.authorization?.split(" ")[1]}`) ?? feeds.get(id);
    if (!feed) throw new Refusal("not-found", "There is no such match.");
    return feed;
  }
  const isStaff = ({ headers }) => headers.authorization === "Bearer boss";
  const catalog = await Catalog.load();
  const gameOf = ({ game }) => games[game] ?? catalog.game(game);
  app.use("/api", watchingRoutes(new Spectators(gameOf), feedOf, isStaff), answerError);
  const http = createServer(app);
  await openRooms(http);
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { port } = http.address();
  async function close() {
    await Promise.all(matchMaker.disconnectAll());
    http.closeAllConnections();
    http.close();
  }
  return { feeds, url: `http://127.0.0.1:${port}`, close };
}
