import { expect, test } from "vitest";
import { circler, NO_FAULTS } from "../../support/bots.ts";
import { jsonBot, openSocket, startServer, until } from "../../support/server.ts";

const roundOf = async (server, id) => (await server.get(`matches/${id}`)).round;

test("the organiser pauses, steps and changes the pace", async () => {
  const server = await startServer();
  const id = await server.order({ players: ["greedy"], rounds: 20, tickMs: 3_600_000 });
  await until(async () => (await roundOf(server, id)) === 1);
  await server.patch("event", { paused: true });
  await server.patch(`matches/${id}`, { tickMs: 0 });
  const queued = await server.order({ players: ["greedy"], rounds: 1 });
  await server.post("event/step");
  await server.post(`matches/${id}/step`);
  await until(async () => (await roundOf(server, id)) >= 3);
  expect(await server.get(`matches/${id}`, null)).toMatchObject({ round: 3, pause: "The organiser paused play." });
  expect((await server.get(`matches/${queued}`)).status).toBe("queued");
  await server.patch("event", { paused: false });
  await Promise.all([server.finished(id), server.finished(queued)]);
});

test("settings under which no match could start change nothing", async () => {
  const server = await startServer();
  const { status, body } = await server.request("PATCH", "event", { title: "Finals", options: { width: 3 } });
  expect([status, body.error]).toEqual([400, "options.width is 3, but must be at least 7."]);
  await server.patch("event", { map: "small", deadlineMs: 5 });
  expect(await server.patch("event", { game: "royale" })).toMatchObject({
    title: "Ringside",
    map: null,
    deadlineMs: null,
  });
});

test("when most bots drop at once, play waits for them and nobody misses a turn", async () => {
  const server = await startServer();
  const names = ["ada", "bo", "cy", "di"];
  const bots = await Promise.all(
    names.map((name) => jsonBot(server, name, (_, { round }) => (round < 3 ? "UP" : undefined))),
  );
  const id = await server.order({ players: names, rounds: 10, deadlineMs: 60_000, graceMs: 2000 });
  await until(async () => (await roundOf(server, id)) === 3);
  for (const { socket } of bots) socket.terminate();
  await until(async () => /dropped at once/.test((await server.get("event", null)).pause ?? ""));

  // A match that lasts longer than the grace shows that the grace is not running.
  await server.finished(await server.order({ players: ["greedy"], rounds: 26, tickMs: 100 }));
  await Promise.all(names.map((name, at) => jsonBot(server, name, circler, { token: bots[at].token })));
  expect((await server.finished(id)).result.players.map(({ faults }) => faults)).toEqual(Array(4).fill(NO_FAULTS));
});

test("the organiser can go on without them", async () => {
  const server = await startServer();
  const names = ["ada", "bo", "cy"];
  const bots = await Promise.all(names.map((name) => jsonBot(server, name)));
  const id = await server.order({ players: names, rounds: 10, deadlineMs: 60_000, graceMs: 1000 });
  await bots[0].next("turn");
  for (const { socket } of bots) socket.terminate();
  await until(async () => (await server.get(`matches/${id}`)).pause);
  expect((await server.post("event/go-on")).pause).toBeNull();
  expect((await server.finished(id)).result.players[0].faults.late).toBe(10);
});

test("the help board names who has not connected, not moved, or keeps failing", async () => {
  const server = await startServer();
  await server.post("roster", { csv: "name\nabsent\nfine" });
  await jsonBot(server, "fine", circler);
  await jsonBot(server, "idle", () => null);
  await jsonBot(server, "typo", () => "up");
  const match = await server.order({ players: ["fine", "idle", "typo"], rounds: 10, deadlineMs: 60_000 });
  await server.finished(match);
  expect(await server.get("help")).toMatchObject([
    { name: "absent", state: "not-connected", roundTripMs: null },
    { name: "idle", state: "not-moved" },
    {
      name: "typo",
      state: "failing",
      lastFault: { kind: "invalid", match, message: expect.stringContaining("Round 9") },
    },
    { name: "fine", state: "fine", roundTripMs: expect.any(Number), lastFault: null },
  ]);
});

test("a restart does not put everyone on the help board", async () => {
  const first = await startServer();
  const names = ["fine", "new", "typo"];
  const bots = await Promise.all(names.map((name) => jsonBot(first, name, name === "typo" ? () => "up" : circler)));
  await first.finished(await first.order({ players: ["fine", "typo"], rounds: 10, deadlineMs: 60_000 }));
  await first.post("roster", { csv: "name\nghost" });
  const walkover = await first.order({ players: ["fine", "ghost"] });
  await first.request("DELETE", "entrants/ghost");
  await first.finished(walkover);
  await first.kill();
  const server = await first.restart();
  await Promise.all(bots.map(({ token }, index) => jsonBot(server, names[index], circler, { token })));
  expect(await server.get("help")).toMatchObject([
    { name: "new", state: "not-moved" },
    { name: "typo", state: "failing" },
    { name: "fine", state: "fine" },
  ]);
});

test("the organiser renames an entrant, reissues its token and removes it", async () => {
  const server = await startServer();
  const helloCode = async (token) => {
    const bot = await openSocket(server);
    bot.send({ type: "hello", name: "rude/name", game: "maze", token });
    return (await Promise.race([bot.next("error"), bot.next("welcome")])).code;
  };
  const first = await jsonBot(server, "rude/name", circler);
  const id = (await server.finished(await server.order({ players: ["rude/name"], rounds: 1 }))).id;
  await server.patch(`entrants/${encodeURIComponent("rude/name")}`, { name: "ada" });
  expect(JSON.stringify([await server.get(`matches/${id}`), await server.get(`matches/${id}/header`)])).not.toContain(
    "rude",
  );

  const { token } = await server.post("entrants/ADA/token");
  expect([(await first.next("error")).code, await helloCode(first.token), await helloCode(token)]).toEqual([
    "bad-token",
    "bad-token",
    undefined,
  ]);
  await server.request("DELETE", "entrants/ada");
  expect([await helloCode(token), await server.get("entrants")]).toEqual(["removed", []]);
  expect((await server.get("rulings")).map(({ kind }) => kind)).toEqual(["remove", "reissue", "rename"]);
});
