// A bot says itself that it is reconnecting, so Colyseus must keep quiet.
import { expect, test, vi } from "vitest";
import { joinRoom } from "../../../../client/sdk/remote/room.ts";
import { startProxy } from "../../../support/proxy.ts";
import { jsonBot, startServer, until } from "../../../support/server.ts";

const DEAF = { hear() {}, drop() {} };

/** A bot that has been called to its match's room, and has not gone there yet. */
async function called() {
  const server = await startServer();
  const bot = await jsonBot(server, "ada", undefined, { deltas: true });
  const id = await server.order({ players: ["ada"], rounds: 1, graceMs: 0 });
  const call = await bot.next("call");
  return { server, id, call, proxy: await startProxy(server), warn: vi.spyOn(console, "warn") };
}

test("what a room still sends to a bot that has left it is dropped in silence", async () => {
  const { server, id, call, proxy, warn } = await called();
  const hear = vi.fn();
  (await joinRoom(proxy.url, call, { ...DEAF, hear })).leave();
  await until(() => proxy.heard().includes("botSeed"));
  // By the end of the match, the bot has long read that start.
  await server.finished(id);
  expect([warn.mock.calls, hear.mock.calls]).toEqual([[], []]);
});

test("a connection that drops on the way into a room fails in silence", async () => {
  const { call, proxy, warn } = await called();
  proxy.setDown(true);
  await expect(joinRoom(proxy.url, call, DEAF)).rejects.toThrow();
  // The socket's error comes first, and its close just after.
  await new Promise(setImmediate);
  expect(warn.mock.calls).toEqual([]);
});
