import { setTimeout as sleep } from "node:timers/promises";
import { WANDERER_TS } from "../../support/bots.ts";
import { withCluster } from "../load/cluster.ts";
import { lateCount, whole } from "../load/server.ts";
import type { Row } from "../row.ts";

const ROUNDS = 3000;
const HAND_INS = 160;

/** Rounds a second, and the CPU that `serve` spends on one. The first match warms up. */
async function lockStep({ server, spentOn }, enter) {
  const [bots, players] = [server.load("bots.ts"), [`${enter}A`, `${enter}B`]];
  await bots.ask(enter, server.url, players);
  const order = { players, rounds: ROUNDS, tickMs: 0, seed: "1" };
  const play = () => spentOn(() => Promise.all([bots.ask("rates", players), server.order(order)]));
  await play();
  const { outcome, serveMs } = await play();
  return `${whole(outcome[0][0])} rounds a second, at ${whole((1000 * serveMs) / ROUNDS)} µs of \`serve\`'s CPU`;
}

/** How many hand-ins play at once, when more than any cluster of this size may are ordered to. */
async function mostHandIns({ server }) {
  const names = Array.from({ length: HAND_INS }, (_, nth) => `bot${nth}`);
  for (const name of names) {
    const post = (path, body, headers) =>
      fetch(`${server.url}/api/${path}`, { method: "POST", body: JSON.stringify(body), headers });
    const { token } = await (await post("entrants", { name })).json();
    await post("me/maze/versions", { source: WANDERER_TS }, { Authorization: `Bearer ${token}` });
  }
  const ids = [];
  while (names.length > 0)
    ids.push(await server.order({ players: names.splice(0, 8), map: "large", tickMs: 3_600_000 }));
  const running = () => server.json("GET", "matches?status=running");
  await sleep(1000);
  while ((await running()).some(({ round }) => round === 0)) await sleep(200);
  const count = 8 * (await running()).length;
  for (const id of ids.reverse()) await server.json("POST", `matches/${id}/void`, { reason: "Measured." });
  return count;
}

/** Kills something under 20 matches that each have an SDK and a `/bot` bot on a 100 ms deadline. */
async function outage({ server }, kill, prefix) {
  const bots = server.load("bots.ts");
  const pairs = Array.from({ length: 20 }, (_, nth) => [`${prefix}${nth}a`, `${prefix}${nth}b`]);
  await bots.ask(
    "enterSdk",
    server.url,
    pairs.map(([sdk]) => sdk),
  );
  await bots.ask(
    "enterJson",
    server.url,
    pairs.map(([, json]) => json),
  );
  const rates = bots.ask("rates", pairs.flat());
  const ids = [];
  for (const players of pairs) ids.push(await server.order({ players, rounds: 60, tickMs: 100, deadlineMs: 100 }));
  await sleep(2000);
  await kill();
  const delayMs = 59_000 / Math.min(...(await rates)) - 5900;
  let [late, rounds] = [0, 0];
  for (const id of ids) {
    late += lateCount(await server.finished(`matches/${id}`));
    rounds += (await server.replay(id)).journal.length;
  }
  const isWhole = late === 0 && rounds === 20 * 60;
  return { isWhole, words: `${whole(rounds)} of 1,200 rounds, ${late} late, the longest delay ${whole(delayMs)} ms` };
}

async function measure(cluster) {
  const [sdk, json] = [await lockStep(cluster, "enterSdk"), await lockStep(cluster, "enterJson")];
  const handIns = await mostHandIns(cluster);
  const worker = await outage(cluster, cluster.workers[0].stop, "w");
  return { sdk, json, handIns, worker, redis: await outage(cluster, cluster.redis.stop, "r") };
}

export default async function clusterMatchRows(): Promise<Row[]> {
  const [now, release] = [await withCluster(measure), await withCluster(measure, "release")];
  const row = (work, read) => ({ work, measured: read(now), baseline: `the release: ${read(release)}` });
  const target = "no round lost, and no bot late";
  return [
    row("Lock-step maze on a worker, with SDK bots", ({ sdk }) => sdk),
    row("The same with bots on `/bot`", ({ json }) => json),
    {
      ...row("Hand-ins in play at once, with two workers", ({ handIns }) => `${handIns}`),
      target: "48 for each process",
      holds: now.handIns === 3 * 48,
    },
    { ...row("A worker is killed under 20 matches", ({ worker }) => worker.words), target, holds: now.worker.isWhole },
    { ...row("Redis is killed under 20 matches", ({ redis }) => redis.words), target, holds: now.redis.isWhole },
  ];
}
