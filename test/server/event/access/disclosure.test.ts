import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { hashOf } from "../../../../shared/hash.ts";
import { circler } from "../../../support/bots.ts";
import { startProxy } from "../../../support/proxy.ts";
import { jsonBot, ORGANISER, startServer, until } from "../../../support/server.ts";

const SEED = "a-seed-that-must-stay-secret";

/** All that a caller can get by HTTP about a match and the event around it, as text. */
async function everythingAbout(server, id, token = null) {
  const own = ["", "/replay", "/notes", "/failures", "/turns", "/header", "/frames?from=0"].map(
    (route) => `matches/${id}${route}`,
  );
  const tournaments = (await server.get("tournaments")).flatMap(({ id }) =>
    ["", "/standings.json", "/standings.csv"].map((route) => `tournaments/${id}${route}`),
  );
  const lists = [
    "matches",
    "matches?status=finished",
    "matches?status=running",
    "tournaments",
    "entrants",
    "event",
    "me",
    "help",
    "rulings",
    "screen",
    "ladder/royale",
  ];
  const answers = await Promise.all(
    [...own, ...tournaments, ...lists].map((path) => server.request("GET", path, undefined, token)),
  );
  return answers.map(({ body }) => (Buffer.isBuffer(body) ? `${body}` : JSON.stringify(body))).join("\n");
}

/** A royale that its bots hold at `stopAt`, each with a secret in its debug output. */
async function heldRoyale(server, stopAt) {
  const bots = {};
  for (const name of ["ada", "bo"]) {
    const act = (_, { id, round }) =>
      void (round < stopAt && bots[name].send({ id, action: null, debug: `${name}'s plan` }));
    bots[name] = await jsonBot(server, name, act, { game: "royale" });
  }
  return bots;
}

test("a tournament with hidden information is delayed, by API and by socket, and gives nothing else away", async () => {
  const server = await startServer();
  const { ada } = await heldRoyale(server, 30);
  await server.post("tournaments", {
    game: "royale",
    format: "round-robin",
    tickMs: 0,
    deadlineMs: 600_000,
    seed: SEED,
    delayRounds: 20,
  });
  const id = (await ada.next("start")).match;
  await until(async () => (await server.get(`matches/${id}`)).round === 30);
  expect(await server.get(`matches/${id}`, null)).toMatchObject({ audience: "delayed", round: 10, status: "running" });

  const proxy = await startProxy(server);
  const room = await new Client(proxy.url).consumeSeatReservation(
    (await server.post(`matches/${id}/watch`, {}, null)).reservation,
  );
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  await until(() => room.state.frame?.value?.round === 10);
  const framesOf = async (token) => JSON.stringify(await server.get(`matches/${id}/frames?from=0`, token));
  const [delayed, undelayed] = [await framesOf(null), await framesOf(ORGANISER)];
  expect(await framesOf(ada.token)).toBe(delayed);

  const turnsOf = (token) => server.get(`matches/${id}/turns`, token);
  const seatsIn = (rounds) => rounds.map(({ seats }) => seats.map(Boolean));
  const adaTurn = ada.received.find(({ type, round }) => type === "turn" && round === 9);
  const adaSeat = ada.received.find(({ type }) => type === "start").seat;
  expect(await turnsOf(null)).toEqual([]);
  expect(seatsIn(await turnsOf(ada.token))).toEqual(Array(10).fill([adaSeat === 0, adaSeat === 1]));
  expect((await turnsOf(ada.token))[9].seats[adaSeat].view).toEqual(adaTurn.view);
  expect(seatsIn(await turnsOf(ORGANISER))).toEqual(Array(20).fill([true, true]));

  const seen = `${await everythingAbout(server, id)}${proxy.heard().toString("latin1")}`;
  const seenByAda = await everythingAbout(server, id, ada.token);
  await server.post(`matches/${id}/void`, { reason: "Enough." });
  expect(await framesOf(null)).toBe(delayed);
  expect(undelayed.length).toBeGreaterThan(delayed.length);
  expect(seen).not.toMatch(new RegExp(`${SEED}|'s plan|${ORGANISER}|${ada.token}`));
  const { seedHash } = await server.get(`matches/${id}`);
  expect(`${seen}${seenByAda}`.match(/\b[0-9a-f]{32}\b/g)?.map(hashOf) ?? []).not.toContain(seedHash);
  expect([seenByAda.includes("ada's plan"), seenByAda.includes("bo's plan")]).toEqual([true, false]);
  expect(await everythingAbout(server, id, ORGANISER)).toContain("bo's plan");
});

test("not even the opening scene is shown before the delay has passed", async () => {
  const server = await startServer();
  await heldRoyale(server, 20);
  const id = await server.order({ game: "royale", players: ["ada", "bo"], audience: "delayed", deadlineMs: 600_000 });
  await until(async () => (await server.get(`matches/${id}`)).round === 20);
  const frames = (token) => server.request("GET", `matches/${id}/frames?from=0`, undefined, token);
  expect([(await frames(null)).status, (await frames(ORGANISER)).status]).toEqual([404, 200]);
});

test("a seed's hash is public from the start, and the seed only once every match on it has ended", async () => {
  const server = await startServer();
  const ada = await jsonBot(server, "ada", circler);
  const bo = await jsonBot(server, "bo");
  const slow = await server.order({ players: ["bo"], rounds: 1, seed: SEED, deadlineMs: 600_000 });
  const quick = await server.order({ players: ["ada"], rounds: 1, seed: SEED });
  expect((await ada.next("end")).result.seed).toBeNull();
  expect(await everythingAbout(server, quick, ada.token)).not.toContain(SEED);
  expect(await server.request("GET", `matches/${quick}/replay`, undefined, null)).toMatchObject({ status: 409 });
  expect((await server.get(`matches/${slow}`, null)).seedHash).toBe(hashOf(SEED));

  bo.send({ id: (await bo.next("turn")).id, action: "UP" });
  await server.finished(slow);
  expect((await server.get(`matches/${quick}`, null)).result.seed).toBe(SEED);
  expect(await server.request("GET", `matches/${quick}/replay`, undefined, null)).toMatchObject({ status: 200 });
});

test("a final is the projector's alone until it has shown the end, also across a restart", async () => {
  const first = await startServer();
  const { screenToken } = await first.get("event");
  await first.get("screen", screenToken);
  const request = {
    game: "maze",
    format: "single-elimination",
    entrants: ["greedy", "random"],
    bestOf: 1,
    tickMs: 0,
    seed: "1",
  };
  const tournament = (await first.post("tournaments", request)).id;
  const { id } = await until(async () => (await first.get("screen", screenToken)).due.find(({ result }) => result));
  await first.kill();

  const server = await first.restart();
  expect(await server.get(`matches/${id}`, null)).toMatchObject({ status: "running", round: 0, audience: "screen" });
  expect(await everythingAbout(server, id)).not.toMatch(/"finished"[,}]|"winner":["\d]|"frames":[^0]/);
  expect((await server.request("GET", `matches/${id}/replay`, undefined, screenToken)).status).toBe(409);
  await server.post(`matches/${id}/shown`, {}, screenToken);
  expect(await server.get(`tournaments/${tournament}`, null)).toMatchObject({
    status: "finished",
    standings: [{ name: "greedy" }, {}],
  });
});
