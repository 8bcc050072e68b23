import { on } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { houseBots } from "../../../client/bots/index.ts";
import { circler, NO_FAULTS } from "../../support/bots.ts";
import {
  faultsOf,
  gatedBot,
  PASSWORD,
  PATIENT,
  reaches,
  redisTest,
  spectate,
  startCluster,
} from "../../support/cluster.ts";
import { jsonBot, until } from "../../support/server.ts";

const { planner } = (await houseBots.maze()).default;

const matchCounts = async (server) => (await server.get("workers")).map(({ matches }) => matches);

redisTest(
  "while Redis is away the server has the matches and the audience, and the workers return with it",
  async () => {
    const { redis, server, workers } = await startCluster();
    await server.connectSdk(planner, "ada");
    const di = await gatedBot(server, "di");
    const order = { ...PATIENT, players: ["ada", "di", "greedy"], tickMs: 30 };
    const undisturbed = (await server.finished(await server.order(order))).result;

    di.holdAt(8);
    const id = await server.order(order);
    await reaches(server, id, 8);
    const crowd = [spectate(server, id), spectate(server, id)];
    await until(() => crowd.every(({ round }) => round === 8));
    await redis.kill();
    await server.process.waitFor(/Redis has gone away/);
    for (const { process } of workers) await process.waitFor(/Cut off from Redis/);
    expect(await server.get("workers")).toEqual([]);
    await until(() => crowd.every(({ addresses }) => addresses.length > 1 && addresses.at(-1) === undefined));
    di.go();
    expect((await server.finished(id)).result).toEqual(undisturbed);
    expect(faultsOf({ result: undisturbed })).toEqual(Array(3).fill(NO_FAULTS));
    for (const spectator of crowd) expect(await spectator.ended).toMatchObject({ result: undisturbed });

    await redis.restart();
    await until(async () => (await server.get("workers")).length === 2);
    di.holdAt(8);
    const later = await server.order(order);
    await reaches(server, later, 8);
    expect((await matchCounts(server)).sort()).toEqual([0, 1]);
    di.go();
    expect((await server.finished(later)).result).toEqual(undisturbed);
    const printed = JSON.stringify([server, ...workers].map(({ process }) => process.output));
    expect(printed).not.toMatch(new RegExp(`${PASSWORD}|Error`));
  },
);

redisTest("a Redis that falls silent costs no bot a turn, wherever its match was to be", async ({ skip }) => {
  skip(process.platform === "win32", "Windows cannot stop a process.");
  const { redis, server } = await startCluster({ workers: 1, args: ["--bot", "own=node -e 0"] });
  await Promise.all(["ada", "bo", "cy"].map((name) => server.connectSdk(planner, name)));
  let isStopped = false;
  const di = await jsonBot(server, "di", (view, turn) => {
    if (turn.round === 5) isStopped ||= redis.process.child.kill("SIGSTOP");
    return circler(view, turn);
  });
  // Each allowance is shorter than the wait for Redis.
  const order = { ...PATIENT, deadlineMs: 1500, startupMs: 1000, graceMs: 1000 };
  const inPlay = await server.order({ ...order, players: ["ada", "di"] });
  await until(() => isStopped);
  const placed = await server.order({ ...order, players: ["bo", "greedy"] });
  const atHome = await server.order({ ...order, players: ["cy", "own"] });
  for (const id of [inPlay, placed, atHome]) expect(faultsOf(await server.finished(id))[0]).toEqual(NO_FAULTS);
  expect(di.received.filter(({ type }) => type === "fault")).toEqual([]);

  // What was on its way now arrives, and starts nothing.
  redis.process.child.kill("SIGCONT");
  await until(async () => (await matchCounts(server)).length === 1);
  const client = redis.connect();
  await until(async () => (await client.keys("ringside:rounds:*")).length + (await client.hlen("roomcaches")) === 0);
  expect(await matchCounts(server)).toEqual([0]);
});

redisTest("a round from an older placement is refused", async () => {
  const { redis, server, busyWorker } = await startCluster();
  const di = await gatedBot(server, "di");
  const order = { ...PATIENT, players: ["di", "greedy"] };
  const client = redis.connect();
  const records = [];
  // A plain socket, as ioredis fails if a command is monitored just as it begins to listen.
  const monitor = connect(redis.port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => monitor.destroy());
  const lines = createInterface({ input: monitor }).on("line", (line) => {
    const [, text] = /"xadd" "ringside:reports" "\*" "report" (".*\[\\"record.*")$/.exec(line) ?? [];
    if (text) records.push(JSON.parse(JSON.parse(text)));
  });
  monitor.write(`AUTH ${PASSWORD}\r\nMONITOR\r\n`);
  for await (const [line] of on(lines, "line")) if (line.includes("publish")) break;
  di.holdAt(4);
  const id = await server.order(order);
  await until(() => records.length === 4);
  await (await busyWorker()).kill();
  await until(() => di.received.some(({ resumed }) => resumed));
  di.holdAt(6);
  di.go();
  await until(() => records.length === 6);

  // The very round that is awaited, under the first placement's number.
  const [[oldStay, oldNumber], [stay, number, [, report]]] = [records[0], records[5]];
  expect(number).toBeGreaterThan(oldNumber);
  const forged = ["record", { ...report, entry: { ...report.entry, round: 6 } }];
  for (const from of [oldStay, stay])
    await client.xadd("ringside:reports", "*", "report", JSON.stringify([from, oldNumber, forged]));
  await until(async () => (await client.xlen("ringside:reports")) === 0);
  expect(await server.get(`matches/${id}`)).toMatchObject({ status: "running", round: 6 });
  di.go();
  expect((await server.finished(id)).result).toEqual((await server.finished(await server.order(order))).result);
});
