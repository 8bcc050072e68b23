import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { houseBots } from "../../../client/bots/index.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { CIRCLER_PY, circler, NO_FAULTS, python } from "../../support/bots.ts";
import { ringside, scratch, startRingside } from "../../support/cli.ts";
import {
  faultsOf,
  freePort,
  gatedBot,
  PASSWORD,
  PATIENT,
  reaches,
  redisTest,
  spectate,
  startCluster,
  startRedis,
  startWorker,
} from "../../support/cluster.ts";
import { AUCTION } from "../../support/guide.ts";
import { jsonBot, spawnServer, until } from "../../support/server.ts";

const { planner } = (await houseBots.maze()).default;

redisTest("a tournament whose workers are killed ends as an undisturbed one does", async () => {
  const { server, workers, busyWorker } = await startCluster();
  await Promise.all(["ada", "bo", "cy"].map((name) => server.connectSdk(planner, name)));
  const di = await gatedBot(server, "di");
  const request = { ...PATIENT, game: "maze", map: undefined, format: "groups", bestOf: 3, tickMs: 0 };
  const entrants = ["ada", "bo", "cy", "di", "greedy"];
  const begin = async () => (await server.post("tournaments", { ...request, entrants })).id;
  async function outcomeOf(id) {
    const { standings } = await server.tournamentFinished(id);
    return { standings, results: (await server.get(`matches?tournament=${id}`)).map(({ result }) => result) };
  }
  const undisturbed = await outcomeOf(await begin());

  expect(undisturbed.results.length).toBeGreaterThan(1);

  di.holdAt(3);
  const id = await begin();
  const match = await until(async () =>
    (await server.get(`matches?tournament=${id}`)).find(({ status, round }) => status === "running" && round === 3),
  );
  const spectators = [spectate(server, match.id), spectate(server, match.id)];
  await until(() => spectators.every(({ round }) => round === 3));
  // The match moves to the other worker, and from there to the server.
  const resumptions = () => di.received.filter(({ resumed }) => resumed).length;
  for (const moves of [1, 2]) {
    const worker = await busyWorker();
    await worker.kill();
    await until(async () => resumptions() === moves && (await server.get("workers")).length === workers.length - moves);
  }
  await until(() => spectators.every(({ addresses }) => addresses.at(-1) === undefined));
  di.go();

  expect(await outcomeOf(id)).toEqual(undisturbed);
  expect(undisturbed.results.flatMap((result) => faultsOf({ result })).filter(({ late }) => late > 0)).toEqual([]);
  for (const { ended } of spectators) expect(await ended).toMatchObject({ status: "finished" });
  expect((await server.get("event")).pause).toBeNull();
  // Each match's end came before the next one's start, and no id came twice.
  const story = di.received.filter(({ type, resumed }) => (type === "start" && !resumed) || type === "end");
  expect(story.map(({ type }) => type).join(" ")).toMatch(/^(start end ?)+$/);
  const ids = di.received.flatMap(({ type, id }) => (type === "turn" ? id : []));
  expect(new Set(ids).size).toBe(ids.length);
});

redisTest("a bot does not pay for the server's stall, and its match outlasts the server", async () => {
  const copy = `${scratch({ "bo.py": CIRCLER_PY })}/bo.py`;
  const {
    server: first,
    redis,
    workers: [worker],
  } = await startCluster({ workers: 1, args: ["--bot", `bo=${copy}`] });
  const { child } = first.process;
  onTestFinished(() => child.kill("SIGCONT"));
  const ada = await jsonBot(first, "ada", async (view, turn) => {
    if (turn.round === 2 && process.platform !== "win32") {
      child.kill("SIGSTOP");
      sleep(1500).then(() => child.kill("SIGCONT"));
    }
    if (turn.round === 3) return ada.send(`{"id":${turn.id},"action":${"[".repeat(20_000)}${"]".repeat(20_000)}}`);
    return turn.round === 4 ? undefined : circler(view, turn);
  });
  const timed = await first.order({ ...PATIENT, players: ["ada", "greedy"], rounds: 6, deadlineMs: 1000 });
  await first.finished(timed);
  expect(ada.received.filter(({ type }) => type === "fault")).toMatchObject([
    { round: 3, kind: "invalid" },
    { round: 4, kind: "late" },
  ]);
  if (process.platform !== "win32") {
    const { journal } = decodeReplay(await first.get(`matches/${timed}/replay`));
    expect(journal[2].receipts[0].stalledMs).toBeGreaterThan(1000);
    worker.process.child.kill("SIGSTOP");
    // For longer than Colyseus would wait for the match's room.
    const meanwhile = await first.order({ ...PATIENT, players: ["greedy"] });
    await sleep(2300);
    worker.process.child.kill("SIGCONT");
    await first.process.waitFor(/The worker at \S+ stalled for/);
    await first.finished(meanwhile);
    expect(first.process.output.stderr).not.toContain("has gone");
  }

  // The organiser's copy keeps its match on the server.
  await until(async () => (await first.get("workers"))[0].matches === 0);
  const atHome = await first.order({ ...PATIENT, players: ["ada", "bo"] });
  await reaches(first, atHome, 1);
  expect(await first.get("workers")).toMatchObject([{ matches: 0 }]);
  await first.post(`matches/${atHome}/void`, { reason: "Enough." });

  const di = await gatedBot(first, "di");
  const results = [];
  await first.connectSdk(planner, "cy", { onResult: (result) => results.push(result) });
  const order = { ...PATIENT, players: ["cy", "di"] };
  di.holdAt(5);
  const id = await first.order(order);
  await reaches(first, id, 5);
  await first.kill();
  const server = await first.restart();
  await until(async () => (await server.get("workers")).length === 1);
  expect(results).toEqual([]);
  await jsonBot(server, "di", circler, { token: di.token });
  const { result } = await server.finished(id);
  expect(result).toEqual((await server.finished(await server.order(order))).result);

  const rival = await ringside([
    "serve",
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--data",
    scratch(),
    "--redis",
    redis.url,
  ]);
  expect(rival).toMatchObject({ code: 2, stderr: expect.stringMatching(/^ringside: Another event.*\n$/) });
});

function auction(version) {
  const game = AUCTION["auction/game.ts"]
    .replace("version: 1", `version: ${version}`)
    .replace("points += prize", `points += prize * ${version}`);
  return ["--plugin", join(scratch({ ...AUCTION, "auction/game.ts": game }), "auction")];
}

redisTest("a match goes only to a worker with its rules, and leaves one that falls silent", async ({ skip }) => {
  skip(process.platform === "win32", "Windows cannot stop a process.");
  const redis = await startRedis();
  const [server, outdated, current] = await Promise.all([
    spawnServer({ args: ["--redis", redis.url, ...auction(2)] }),
    startWorker(redis, auction(1)),
    startWorker(redis, [...auction(3), ...auction(2)]),
  ]);
  const loads = async () => Object.fromEntries((await server.get("workers")).map(({ url, matches }) => [url, matches]));
  await server.connectSdk({ act: ({ prize }) => prize }, "ada", { game: "auction" });
  const di = await gatedBot(server, "di", { game: "auction" }, () => 5);
  const order = { ...PATIENT, game: "auction", map: undefined, players: ["ada", "di", "thrifty"] };
  di.holdAt(4);
  const [voided, id] = [await server.order(order), await server.order(order)];
  await reaches(server, voided, 4);
  await server.post(`matches/${voided}/void`, { reason: "Enough." });
  await reaches(server, id, 4);
  const story = di.received.filter(({ type }) => type === "start" || type === "end");
  expect(story).toMatchObject([{ match: voided }, { result: { reason: "void" } }, { match: id }]);
  expect(await loads()).toEqual({ [outdated.url]: 0, [current.url]: 1 });

  // The answer reaches the worker, which has yet to report that round when it wakes.
  current.process.child.kill("SIGSTOP");
  di.go();
  const { result } = await server.finished(id);
  expect(await loads()).toEqual({ [outdated.url]: 0 });
  current.process.child.kill("SIGCONT");
  await until(async () => current.url in (await loads()));
  expect((await server.finished(await server.order(order))).result).toEqual(result);
  expect(await server.get(`matches/${id}`)).toMatchObject({ round: result.rounds, result });
});

redisTest(
  "a worker whose plug-in differs under the same version is told so, and gets none of its matches",
  async () => {
    const game = `import { bonus } from "./bonus.ts";\n${AUCTION["auction/game.ts"].replace("points += prize", "points += prize + bonus")}`;
    const copy = (bonus, save = (text) => text) => {
      // As in a map that is drawn in text, the copies differ only in the spaces that start a line.
      const code = `export const bonus = \`\n${" ".repeat(bonus)}#\`.indexOf("#");\n`;
      const files = { "auction/game.ts": save(game), "auction/bonus.ts": save(code) };
      return ["--plugin", join(scratch({ ...AUCTION, ...files }), "auction")];
    };
    const redis = await startRedis();
    const [server, stale, windows] = await Promise.all([
      spawnServer({ args: ["--redis", redis.url, ...copy(1), ...auction(2)] }),
      startWorker(redis, copy(2)),
      startWorker(
        redis,
        copy(1, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`),
      ),
    ]);
    const differs = /version 1 of auction, as its code differs.*version 2 of auction, as it lacks that --plugin/;
    await server.process.waitFor(differs);
    await stale.process.waitFor(differs);
    await windows.process.waitFor(
      /has joined\. It gets no matches of version 2 of auction, as it lacks that --plugin\.\n/,
    );

    await Promise.all([server.kill(), windows.kill()]);
    const again = await server.restart({ args: ["--redis", redis.url, ...copy(1)] });
    await again.process.waitFor(/has joined/);
    const id = await again.order({ game: "auction", players: ["thrifty", "random"], tickMs: 3_600_000 });
    await reaches(again, id, 1);
    expect(await again.get("workers")).toMatchObject([{ games: ["maze", "royale", "zombies"], matches: 0 }]);
  },
);

const work = (url) => ringside(["worker", "--host", "127.0.0.1", "--redis", url]);
const refusal = (cause) => ({
  code: 2,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^ringside: .*${cause}.*\n$`)),
});

test("a Redis that is not there, or a URL that is none, is one sentence without the password", async () => {
  const port = await freePort();
  for (const [url, cause] of [
    [`redis://:${PASSWORD}@127.0.0.1:${port}`, "nothing listens"],
    [`redis://:#${PASSWORD}@127.0.0.1:${port}`, "percent-encoded"],
  ]) {
    const outcome = await work(url);
    expect(outcome).toEqual(refusal(cause));
    expect(outcome.stderr).not.toContain(PASSWORD);
  }
});

redisTest("a worker says so while it has no server, and refuses one of another version", async () => {
  const redis = await startRedis();
  const worker = startRingside(["worker", "--host", "127.0.0.1", "--redis", redis.url]);
  const [, url] = await worker.waitFor(/open at (\S+),/);
  expect([(await fetch(url)).status, (await fetch(`${url}/api/health`)).status]).toEqual([503, 200]);
  await redis.connect().set("ringside:director", JSON.stringify({ event: "e", addresses: [] }));
  expect(await worker.done).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^ringside: .*another version.*\n$/),
  });
});

redisTest("a wrong password, or a Redis that has no streams, is one sentence", async () => {
  const { port, url } = await startRedis(undefined, ["--rename-command", "XLEN", ""]);
  expect(await work(`redis://:guess@127.0.0.1:${port}`)).toEqual(refusal("the password is wrong"));
  expect(await work(url)).toEqual(refusal("came with Redis 5"));
});

redisTest("a removal ends a duel on a worker with word to the winner, and holds up no group there", async () => {
  const { server } = await startCluster({ workers: 1 });
  const [ada, ...leaving] = await Promise.all(["ada", "bo", "cy"].map((name) => gatedBot(server, name)));
  for (const bot of leaving) bot.holdAt(3);
  const duel = await server.order({ ...PATIENT, players: ["ada", "bo"] });
  const group = await server.order({ ...PATIENT, graceMs: 600_000, players: ["cy", "greedy", "random"] });
  await Promise.all([reaches(server, duel, 3), reaches(server, group, 3)]);
  expect(await server.get("workers")).toMatchObject([{ matches: 2 }]);
  for (const name of ["bo", "cy"]) await server.request("DELETE", `entrants/${name}`);
  expect((await ada.next("end")).result).toMatchObject({ reason: "forfeit", winner: 0 });
  expect((await server.finished(group)).result.players[0]).toMatchObject({ rank: 3, forfeited: true });
});

redisTest("a hand-in of several megabytes plays on a worker, beside an SDK bot", async () => {
  const { server, busyWorker } = await startCluster({ workers: 1 });
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const bot = python("return move", 'move = open("book.txt").read().strip()');
  await server.post("me/maze/versions", { files: { "bot.py": bot, "book.txt": `${" ".repeat(2 ** 21)}DOWN` } }, token);
  await server.connectSdk(planner, "bo");
  const cy = await gatedBot(server, "cy");
  cy.holdAt(1);
  const id = await server.order({ ...PATIENT, players: ["ada", "bo", "cy"], rounds: 3 });
  await busyWorker();
  cy.go();
  expect(faultsOf(await server.finished(id))).toEqual([NO_FAULTS, NO_FAULTS, NO_FAULTS]);
  expect(decodeReplay(await server.get(`matches/${id}/replay`)).journal[2].actions[0]).toBe("DOWN");
});

redisTest("a bot on /bot that reads its turns and ignores them goes on getting them from a worker", async () => {
  const { server } = await startCluster({ workers: 1 });
  const ada = await jsonBot(server, "ada", (view, turn) => (turn.round < 7 ? undefined : circler(view, turn)));
  const id = await server.order({ players: ["ada"], rounds: 2000, tickMs: 20, deadlineMs: 20, startupMs: 0 });
  await until(() => ada.received.some(({ type, round }) => type === "turn" && round >= 7));
  expect(await server.get("workers")).toMatchObject([{ matches: 1 }]);
  expect(await server.get(`matches/${id}`)).toMatchObject({ status: "running" });
});

redisTest("no bot or spectator is sent to a worker until its address answers", async () => {
  const { redis, server } = await startCluster({ workers: 0 });
  const [port, proxyPort] = [await freePort(), await freePort()];
  const url = `http://127.0.0.1:${proxyPort}`;
  // As a firewall does, it leaves a request with no answer.
  let pass = (socket) => socket.on("error", () => {});
  const proxy = createServer((socket) => pass(socket)).listen(proxyPort, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await server.connectSdk(planner, "ada");
  const di = await gatedBot(server, "di");
  const worker = await startWorker(redis, ["--port", `${port}`, "--url", url]);
  async function play() {
    di.holdAt(3);
    const id = await server.order({ ...PATIENT, players: ["ada", "di"] });
    const spectator = spectate(server, id);
    await until(() => spectator.round === 3);
    const [{ matches, reachable }] = await server.get("workers");
    const leadsTo = (await fetch(`${server.url}/watch`, { redirect: "manual" })).headers.get("location");
    di.go();
    expect(faultsOf(await server.finished(id))).toEqual([NO_FAULTS, NO_FAULTS]);
    return { matches, reachable, leadsTo, watchedAt: spectator.addresses.at(-1) };
  }
  expect(await play()).toEqual({ matches: 0, reachable: false, leadsTo: "./", watchedAt: undefined });
  for (const { process } of [server, worker]) await process.waitFor(`${url} has joined. The server cannot reach it`);

  pass = (socket) => pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  await server.process.waitFor(`${url} answers there now`);
  expect(await play()).toEqual({ matches: 1, reachable: true, leadsTo: `${url}/`, watchedAt: url });
});

redisTest("a worker is not reached at the server's address, or at another worker's", async () => {
  const { redis, server, workers } = await startCluster({ workers: 1 });
  await Promise.all([server, workers[0]].map(({ url }) => startWorker(redis, ["--url", url])));
  expect((await server.get("workers")).map(({ reachable }) => reachable)).toEqual([true, false, false]);
});
