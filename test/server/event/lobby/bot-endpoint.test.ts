import { expect, test } from "vitest";
import { decodeReplay } from "../../../../shared/replay/file.ts";
import { circler, NO_FAULTS } from "../../../support/bots.ts";
import { longTest } from "../../../support/needs.ts";
import { startProxy } from "../../../support/proxy.ts";
import { jsonBot, openSocket, QUIET, spawnServer, startServer, until } from "../../../support/server.ts";

async function refusalOf(server, hello) {
  const bot = await openSocket(server);
  bot.send({ type: "hello", game: "maze", ...hello });
  const { code, message } = await bot.next("error");
  return `${code}: ${message}`;
}

test("a bot connects once and plays match after match, and no id repeats", async () => {
  const server = await startServer();
  const ada = await jsonBot(server, "小林", circler);
  for (const seed of ["1", "2"]) {
    const id = await server.order({ players: ["greedy", "小林"], rounds: 10, seed });
    expect(await ada.next("start")).toMatchObject({ match: id, game: "maze", seat: 1, players: ["greedy", "小林"] });
    const { result } = await ada.next("end");
    expect(result).toEqual((await server.get(`matches/${id}`)).result);
    expect(result).toMatchObject({ seed, players: [{}, { faults: NO_FAULTS }] });
  }
  expect(new Set(ada.received.filter(({ type }) => type === "turn").map(({ id }) => id)).size).toBe(20);
});

test("a wrong hello is told the cause", async () => {
  const server = await startServer();
  const { token } = await jsonBot(server, "Ada");
  // A bot whose welcome was lost gets in by its nonce, and nobody else does.
  const nonce = "5f0c9d1e7a3b2c48";
  const first = await jsonBot(server, "bo", undefined, { nonce });
  expect((await jsonBot(server, "Bo", undefined, { nonce })).token).toBe(first.token);
  expect(await refusalOf(server, { name: "bo", nonce: `${nonce}0` })).toMatch(/^name-taken: /);
  expect(await refusalOf(server, { name: "ada", nonce })).toMatch(/^name-taken: /);
  expect(await refusalOf(server, { name: "cy", nonce: "1" })).toMatch(/^bad-message: .*16 to 64 random characters/);
  expect(await refusalOf(server, { name: " ADA " })).toMatch(/^name-taken: The name "Ada" is taken/);
  expect(await refusalOf(server, { name: "Greedy" })).toMatch(/^name-taken: .*house bot/);
  expect(await refusalOf(server, { name: "" })).toMatch(/^bad-name: /);
  expect(await refusalOf(server, { name: "cy", game: "chess" })).toMatch(/^unknown-game: .*maze/);
  expect(await refusalOf(server, { name: "Ada", token: "guess" })).toMatch(/^bad-token: /);
  expect(await refusalOf(server, { name: "bo", token })).toMatch(/^bad-token: That token is for "Ada"/);
  expect(await refusalOf(server, {})).toBe("bad-message: hello.name is missing, but must be text.");
  expect((await server.get("entrants")).map(({ name, connected }) => [name, connected])).toEqual([
    ["Ada", true],
    ["bo", true],
  ]);
});

test("a wrong message is told the cause, and costs nothing else", async () => {
  const server = await startServer();
  const ada = await jsonBot(server, "ada");
  const id = await server.order({ players: ["ada"], rounds: 1 });
  const turn = await ada.next("turn");
  for (const [message, cause] of [
    ["UP", /one JSON object/],
    [{ action: "UP" }, /has no id/],
    [{ id: `${turn.id}`, action: "UP" }, /the id "1", which is text: give the turn's id, 1/],
  ]) {
    ada.send(message);
    expect((await ada.next("error")).message).toMatch(cause);
  }
  ada.send({ id: turn.id, action: "UP", mood: "fine" });
  expect((await server.finished(id)).result.players[0].faults).toEqual(NO_FAULTS);
});

test("a bot that gives the round as its id reads so in each fault, match after match, as does the organiser", async () => {
  const server = await startServer();
  const ada = await jsonBot(server, "ada", (_, { round }) => void ada.send({ id: round, action: "UP" }));
  for (const _ of [1, 2]) {
    await server.finished(await server.order({ players: ["ada"], rounds: 2, deadlineMs: 200, startupMs: 0 }));
  }
  await until(() => ada.received.filter(({ type }) => type === "end").length === 2);
  const faults = ada.received.filter(({ type }) => type === "fault").map(({ message }) => message);
  expect(faults.map((message) => message.replace(/.* ms\. /, ""))).toEqual([
    "An answer has the id 0, which is the round: give the turn's id, 1.",
    "An answer has the id 1, which is the round: give the turn's id, 2.",
    "An answer has the id 0, which is the round: give the turn's id, 3.",
    "An answer has the id 1, which is the round: give the turn's id, 4.",
  ]);
  expect(await server.get("help")).toMatchObject([{ lastFault: { message: faults[3] } }]);
});

test("a late answer is told how late it was, and so is the help board", async () => {
  const server = await startServer();
  const ada = await jsonBot(server, "ada");
  await server.order({ players: ["ada"], rounds: 2, deadlineMs: 500, startupMs: 0 });
  await ada.next("fault");
  for (const { id } of [await ada.next("turn"), await ada.next("turn")]) ada.send({ id, action: "UP" });
  const { lateMs, message } = await ada.next("late");
  expect(message).toBe(`Round 0: the answer came ${lateMs} ms late.`);
  expect(await server.get("help")).toMatchObject([
    { lastFault: { message: expect.stringContaining(`${lateMs} ms late`) } },
  ]);
});

test("the newest connection takes the name and the seat, and the old one is told", async () => {
  const server = await startServer();
  const old = await jsonBot(server, "ada", (view, turn) => (turn.round < 3 ? circler(view, turn) : undefined));
  const id = await server.order({ players: ["ada"], rounds: 10, deadlineMs: 60_000 });
  await until(() => old.received.some(({ round }) => round === 3));
  const fresh = await jsonBot(server, "ADA", circler, { token: old.token });
  expect((await old.next("error")).code).toBe("replaced");
  expect(await fresh.next("start")).toMatchObject({ match: id, resumed: true });
  expect((await fresh.next("turn")).round).toBe(3);
  expect((await fresh.next("end")).result.players[0].faults).toEqual(NO_FAULTS);
});

test("bots that vanish, fall silent or flood lose only their own turns", async () => {
  const server = await startServer();
  const vanisher = await jsonBot(server, "vanisher", (_, { round }) =>
    round < 2 ? "UP" : vanisher.socket.terminate(),
  );
  await jsonBot(server, "mute", (_, { round }) => (round < 2 ? "UP" : undefined));
  const flooder = await jsonBot(server, "flooder", (_, { round }) => {
    if (round < 2) return "UP";
    for (let sent = 0; sent < 20; sent++) flooder.send({ type: "log", text: "spam".repeat(250_000) });
  });
  await jsonBot(server, "ada", circler);
  const players = ["vanisher", "mute", "flooder", "ada"];
  const { result } = await server.finished(
    await server.order({ players, rounds: 20, deadlineMs: 50, bankMs: 2000, graceMs: 100 }),
  );
  expect(result.players.map(({ faults }) => faults.late)).toEqual([18, 18, 18, 0]);
  expect((await flooder.next("error")).code).toBe("too-many");
});

test("no punctual bot is charged for a stall of the server, which is on its receipt, and which the organiser is told of", async () => {
  const server = await spawnServer();
  const { child } = server.process;
  const ada = await jsonBot(server, "ada", (_, { id, round }) => {
    if (round !== 3) return "UP";
    child.kill("SIGSTOP");
    ada.send({ id, action: "UP" });
    setTimeout(() => child.kill("SIGCONT"), 1500);
  });
  const id = await server.order({ players: ["ada"], rounds: 6, deadlineMs: 1000 });
  expect((await server.finished(id)).result.players[0].faults).toEqual(NO_FAULTS);
  const { journal } = decodeReplay(await server.get(`matches/${id}/replay`));
  expect(journal[3].receipts[0].stalledMs).toBeGreaterThan(1000);
  await server.process.waitFor(/The server stalled for \d+\.\d s/);
  expect((await server.get("stalls"))[0]).toMatchObject({ worker: null, ms: expect.any(Number) });
});

test("a newcomer alone gets practice, which the organiser's match ends at once", async () => {
  const server = await startServer({ settings: { ...QUIET, practice: true } });
  const ada = await jsonBot(server, "ada", circler);
  const practice = await ada.next("start");
  expect(practice.players).toEqual(["ada", "random"]);
  const id = await server.order({ players: ["ada", "greedy"], rounds: 5 });
  expect((await ada.next("end")).result).toMatchObject({ reason: "void", seed: null });
  expect((await ada.next("start")).match).toBe(id);
  expect((await server.get(`matches/${practice.match}`)).status).toBe("void");
});

longTest("a join code keeps others out, and guessing it locks nobody out", async () => {
  const server = await startServer({ args: ["--join-code", "Otter"] });
  expect(await refusalOf(server, { name: "ada" })).toMatch(
    /^bad-code: This event needs its join code.*--code.*--token/,
  );
  const { token } = await jsonBot(server, "ada", undefined, { code: " otter" });

  const guesses = Array.from({ length: 100 }, (_, guess) =>
    server.request("POST", "entrants", { name: "eve", code: `${guess}` }, null),
  );
  const statuses = guesses.map(async (guess) => (await guess).status);
  await Promise.any(statuses.map(async (status) => expect(await status).toBe(429)));
  await jsonBot(server, "ada", undefined, { token });
  expect((await Promise.all(statuses)).filter((status) => status === 403).length).toBeLessThan(60);
  await jsonBot(server, "bo", undefined, { code: "OTTER" });
});

longTest("a bot behind a slow link misses just the turns that a near one does", async () => {
  const server = await startServer();
  const act = (_, { round }) => (round === 1 ? undefined : "UP");
  await jsonBot(server, "near", act);
  const far = await jsonBot(await startProxy(server, { roundTripMs: 1200 }), "far", act);
  await until(async () => (await server.get("help")).some(({ roundTripMs }) => roundTripMs > 1000));
  await server.order({ players: ["near", "far"], rounds: 2, deadlineMs: 1000, startupMs: 0, lagCapMs: 5000 });
  expect((await far.next("end")).result.players.map(({ faults }) => faults.late)).toEqual([1, 1]);
});
