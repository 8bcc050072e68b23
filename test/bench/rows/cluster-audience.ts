import { setTimeout as sleep } from "node:timers/promises";
import maze from "../../../shared/games/maze/index.ts";
import { liveShapeOf } from "../../../shared/protocol/frame-live.ts";
import { frameShapeOf } from "../../../shared/protocol/frame-shape.ts";
import { framesOfReplay } from "../../support/replays.ts";
import { withCluster } from "../load/cluster.ts";
import { whole } from "../load/server.ts";
import type { Row } from "../row.ts";

const CROWD = 10_000;
const VISITS = 2000;
const WINDOW_MS = 10_000;

const percent = (cpuMs, ms) => `${((100 * cpuMs) / ms).toFixed(1)}%`;

/** The page and its past frames, from the workers and then from `serve` itself. */
async function visitRow({ server, workers, spentOn }): Promise<Row> {
  const visitors = server.load("visitors.ts");
  const id = await server.order({ players: Array(4).fill("random"), rounds: 10_000, tickMs: 5 });
  while ((await server.json("GET", `matches/${id}`)).round < 300) await sleep(50);
  await server.json("PATCH", `matches/${id}`, { tickMs: 100 });
  const paths = await visitors.ask("pathsOf", server.url, id);
  const urls = workers.map(({ url }) => url);
  const spread = await spentOn(() => visitors.ask("visit", urls, paths, VISITS));
  const direct = await spentOn(() => visitors.ask("visit", [server.url], paths, VISITS / 4));
  await server.json("POST", `matches/${id}/void`, { reason: "Measured." });
  return {
    work: `${whole(VISITS)} new browsers load a live match's page from two workers: ${paths.length} requests and ${whole(spread.outcome / 1024)} KB each`,
    measured: `${(spread.workersMs / VISITS).toFixed(1)} ms of a worker's CPU each; \`serve\` is ${percent(spread.serveMs, spread.ms)} busy meanwhile`,
    baseline: `from \`serve\`, ${((4 * direct.serveMs) / VISITS).toFixed(1)} ms of its CPU each`,
  };
}

async function crowdRow({ server, workers, spentOn }): Promise<Row> {
  const [bots, crowd] = [server.load("bots.ts"), server.load("crowd.ts")];
  await bots.ask("enterTimed", server.url, "timed");
  const id = await server.order({ players: ["timed", "random", "random", "random"], rounds: 450, tickMs: 100 });
  const unwatched = await spentOn(() => sleep(WINDOW_MS / 2));
  // The first two get each worker its room.
  for (const _ of workers) await fetch(`${server.url}/api/matches/${id}/watch`, { method: "POST" });
  const arrival = await spentOn(() => Promise.all(workers.map(({ url }) => crowd.ask("arrive", url, id, CROWD / 2))));
  const steady = await spentOn(() => sleep(WINDOW_MS));
  if ((await server.json("GET", `matches/${id}`)).status !== "running") throw new Error("the match ended too soon");
  const lastFrame = framesOfReplay(maze, await server.finished(`matches/${id}`).then(() => server.replay(id))).at(-1);
  await crowd.ask("dismissed");
  const shape = liveShapeOf(frameShapeOf(maze));
  const { right, behindMs } = await crowd.ask("judge", id, shape, lastFrame, await bots.ask("timesOfFrames"));
  const peakMb = Math.max(...(await Promise.all(workers.map(({ ask }) => ask("peakMb")))));
  const shares = ({ serveMs, redisMs, workersMs, ms }) =>
    `\`serve\` ${percent(serveMs, ms)} of a core, Redis ${percent(redisMs, ms)}, both workers ${percent(workersMs, ms)}`;
  return {
    work: "10,000 spectators on two workers at 10 rounds a second",
    measured: `${whole(right)} got every round, at most ${whole(behindMs)} ms after it was played; ${shares(steady)}; ${whole(peakMb)} MB a worker. All in after ${(arrival.ms / 1000).toFixed(1)} s, for ${(arrival.workersMs / CROWD).toFixed(2)} ms of a worker's CPU each and ${whole(arrival.serveMs)} ms of \`serve\`'s in all`,
    baseline: `the match with no audience: ${shares(unwatched)}`,
    target: "every round, at most a second behind",
    holds: right === CROWD && behindMs <= 1000,
  };
}

export default async function clusterAudienceRows(): Promise<Row[]> {
  return [await withCluster(visitRow), await withCluster(crowdRow)];
}
