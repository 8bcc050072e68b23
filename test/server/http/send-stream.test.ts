import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { identify } from "../../../server/http/api.ts";
import { matchRoutes } from "../../../server/http/routes/matches.ts";
import { turnRoutes } from "../../../server/http/routes/turns.ts";
import { STALL_MS } from "../../../server/http/send-stream.ts";
import { Feeds } from "../../../server/watch/feeds.ts";
import { startEvent } from "../../support/event.ts";

const catalog = await Catalog.load();

/** Asks for a part of a finished match, and reads none of it. Gives the server's end of the download. */
async function download(part) {
  const { director, store, order, playStage } = startEvent({ catalog });
  const id = order("random", "random");
  await playStage();
  // More than the sockets' buffers hold.
  if (part === "replay") store.journals.fold(store.matches.get(id).number, Buffer.alloc(24 * 2 ** 20));
  const api = { director, catalog, feeds: new Feeds(director) };
  const server = express().use(identify(director), matchRoutes(api), turnRoutes(api)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const served = {};
  server.prependListener("request", ({ socket }, response) => {
    Object.assign(served, { socket, response });
    response.once("prefinish", () => Object.assign(served, { lastTimeout: socket.timeout }));
  });
  const answer = await fetch(`http://127.0.0.1:${server.address().port}/matches/${id}/${part}`);
  return { answer, ...served };
}

test("a replay's download is cut off once it has stalled", async () => {
  const { answer, socket, response } = await download("replay");
  expect([answer.status, socket.timeout]).toEqual([200, STALL_MS]);
  socket.setTimeout(1);
  await once(response, "close");
  await expect(answer.arrayBuffer()).rejects.toThrow("terminated");
});

test.for(["notes", "turns"])("a match's %s may stall for no longer", async (part) => {
  const { answer, lastTimeout } = await download(part);
  expect([answer.status, lastTimeout]).toEqual([200, STALL_MS]);
});
