import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import planner from "../../../client/bots/maze/planner.ts";
import { createRandom } from "../../../shared/random.ts";
import { CIRCLER_PY, circler, NO_FAULTS, WANDERER_TS } from "../../support/bots.ts";
import { scratch } from "../../support/cli.ts";
import { longTest, pythonTest, testWith } from "../../support/needs.ts";
import { jsonBot, spawnServer, until } from "../../support/server.ts";

const KILLS = 50;

/** Bots of every kind that keep memory: SDK, `connect`, submitted and house. */
async function enterField(server) {
  await Promise.all(["ada", "bo"].map((name) => server.connectSdk(planner, name)));
  server.connect("cy.ts", "cy", { cwd: scratch({ "cy.ts": WANDERER_TS }) });
  await server.post(
    "me/maze/versions",
    { source: WANDERER_TS },
    (await server.post("entrants", { name: "di" }, null)).token,
  );
  await server.connected("cy");
  const entrants = ["ada", "bo", "cy", "di", "planner"];
  return {
    game: "maze",
    format: "swiss",
    entrants,
    seed: "5",
    bestOf: 1,
    map: "small",
    rounds: 40,
    deadlineMs: 60_000,
    graceMs: 60_000,
  };
}

async function outcomeOf(server, id) {
  const { standings } = await server.tournamentFinished(id);
  const matches = await server.get(`matches?tournament=${id}`);
  return { standings, results: matches.map(({ result }) => result).sort((a, b) => a.seed.localeCompare(b.seed)) };
}

longTest(
  `after ${KILLS} kills at random moments, a tournament ends as an undisturbed one does`,
  {
    timeout: 600_000,
  },
  async () => {
    let server = await spawnServer();
    const request = await enterField(server);
    const undisturbed = await outcomeOf(server, (await server.post("tournaments", { ...request, tickMs: 0 })).id);

    const { id } = await server.post("tournaments", { ...request, tickMs: 25, oneByOne: true });
    const progress = async () =>
      (await server.get(`matches?tournament=${id}`)).reduce((sum, { round }) => sum + round, 0);
    const total = undisturbed.results.reduce((sum, { rounds }) => sum + rounds, 0);
    const random = createRandom("1", "kills");
    for (let kill = 0; kill < KILLS; kill++) {
      // Spread over the whole tournament. Some fall in start-up and reconnection, where it is already past this round.
      const round = Math.floor((0.9 * total * (kill - random.below(3))) / KILLS);
      await until(async () => (await progress()) >= round);
      await sleep(random.below(25));
      expect((await server.get(`tournaments/${id}`)).status).toBe("running");
      await server.kill();
      server = await server.restart();
    }
    expect(await outcomeOf(server, id)).toEqual(undisturbed);
  },
);

pythonTest("a plain WebSocket bot and the organiser's copy resume where the journal ends", async () => {
  const copy = `${scratch({ "bo.py": CIRCLER_PY })}/bo.py`;
  const first = await spawnServer({ args: ["--bot", `bo=${copy}`] });
  const { token } = await jsonBot(first, "ada", (view, turn) => (turn.round < 10 ? circler(view, turn) : undefined));
  const match = { players: ["ada", "bo"], rounds: 30, seed: "2", deadlineMs: 60_000 };
  const id = await first.order(match);
  await until(async () => (await first.get(`matches/${id}`)).round === 10);
  await first.kill();

  const server = await first.restart();
  expect(await server.get(`matches/${id}`, null)).toMatchObject({
    status: "running",
    round: 10,
    pause: "Waiting for ada to connect.",
  });
  const ada = await jsonBot(server, "ada", circler, { token });
  expect([(await ada.next("start")).resumed, (await ada.next("turn")).round]).toEqual([true, 10]);
  expect((await server.finished(id)).result).toEqual((await server.finished(await server.order(match))).result);
});

test("a kill in the midst of instant rounds loses none after which a turn was sent", async () => {
  const first = await spawnServer();
  let lastRound = 0;
  const { closed } = await jsonBot(first, "ada", (view, turn) => {
    lastRound = turn.round;
    if (turn.round === 500) first.process.child.kill("SIGKILL");
    return circler(view, turn);
  });
  const id = await first.order({ players: ["ada"], rounds: 100_000, seed: "2", deadlineMs: 60_000 });
  await Promise.all([closed, first.process.done]);
  const server = await first.restart();
  expect([0, 1]).toContain((await server.get(`matches/${id}`)).round - lastRound);
});

testWith("prlimit")("a full disk pauses play with a message, and loses nothing", async () => {
  const server = await spawnServer();
  const limitFiles = (size) =>
    expect(spawnSync("prlimit", [`--pid=${server.process.child.pid}`, `--fsize=${size}:`]).status).toBe(0);
  let isFull = false;
  await jsonBot(server, "ada", (view, turn) => {
    if (turn.round === 10 && !isFull) {
      isFull = true;
      limitFiles(1);
    }
    return circler(view, turn);
  });
  const match = { players: ["ada"], rounds: 30, seed: "2", deadlineMs: 60_000 };
  const id = await server.order(match);
  await server.process.waitFor(/disk is full/);
  expect(await server.get(`matches/${id}`, null)).toMatchObject({
    round: 10,
    pause: expect.stringContaining("disk is full"),
  });
  expect((await server.request("POST", "entrants", { name: "bo" }, null)).status).toBe(507);

  limitFiles("unlimited");
  const { result } = await server.finished(id);
  expect(result.players[0].faults).toEqual(NO_FAULTS);
  expect(result).toEqual((await server.finished(await server.order(match))).result);
  await jsonBot(server, "bo");
});
