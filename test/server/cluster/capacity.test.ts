import { expect } from "vitest";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { NO_FAULTS, starter, WANDERER_TS } from "../../support/bots.ts";
import { faultsOf, gatedBot, PATIENT, redisTest, startCluster } from "../../support/cluster.ts";
import { testWith } from "../../support/needs.ts";
import { until } from "../../support/server.ts";
import { buildC } from "../../support/wasm.ts";

redisTest("a worker adds room for matches, and those that it leaves wait for room", async () => {
  const { server, workers } = await startCluster({ workers: 1 });
  const count = async (status) => (await server.get(`matches?status=${status}&limit=1000`)).length;
  const waiting = async () => (await server.get("matches?limit=1000")).filter(({ pause }) => /its turn/.test(pause));
  const ids = [];
  while (ids.length < 259) ids.push(await server.order({ ...PATIENT, players: ["random"], tickMs: 3_600_000 }));
  await until(async () => (await count("running")) === 259);
  expect(await server.get("workers")).toMatchObject([{ matches: 256 }]);

  await workers[0].kill();
  await until(async () => (await waiting()).length === 3);
  const [{ id }] = await waiting();
  for (const other of ids.slice(-3)) await server.post(`matches/${other}/void`, { reason: "Enough." });
  await server.patch(`matches/${id}`, { tickMs: 0 });
  expect((await server.finished(id)).result.rounds).toBe(PATIENT.rounds);
});

testWith(
  "redis-server",
  "bwrap",
  "javac",
  "clang",
  "wasm-ld",
)("a worker plays hand-ins in every language", async () => {
  const { server, busyWorker } = await startCluster({ workers: 1, args: ["--jail"], workerArgs: ["--jail"] });
  const handIns = {
    ts: { "bot.ts": WANDERER_TS },
    py: { "bot.py": starter("python/maze.py"), "ringside.py": starter("python/ringside.py") },
    c: { "bot.wasm": { base64: buildC(starter("c/maze.c")).toString("base64") } },
    java: { "Bot.java": starter("java/maze.java"), "Ringside.java": starter("java/Ringside.java") },
  };
  for (const [name, files] of Object.entries(handIns)) {
    await server.post("me/maze/versions", { files }, (await server.post("entrants", { name }, null)).token);
  }
  const di = await gatedBot(server, "di");
  di.holdAt(1);
  const id = await server.order({ ...PATIENT, map: undefined, players: [...Object.keys(handIns), "di"], rounds: 4 });
  await busyWorker();
  di.go();
  expect(faultsOf(await server.finished(id))).toEqual(Array(5).fill(NO_FAULTS));
  expect(decodeReplay(await server.get(`matches/${id}/replay`)).journal[3].actions).not.toContain(null);
  expect(server.process.output.stderr).not.toContain("has gone");
});
