import { setTimeout as sleep } from "node:timers/promises";
import maze from "../../../shared/games/maze/index.ts";
import { liveShapeOf } from "../../../shared/protocol/frame-live.ts";
import { frameShapeOf } from "../../../shared/protocol/frame-shape.ts";
import { framesOfReplay } from "../../support/replays.ts";
import { startPeer } from "../load/peer.ts";
import { lateCount, quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const CROWD = 10_000;
/** The release counts bots against its limit of 10,000. */
const RELEASE_CROWD = 9900;
const BARE_CROWD = 2000;
const TICK_MS = 100;
const LATE_ROUNDS = 1000;
const LATE_DEADLINE_MS = 20;

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

/** What the server spends while `work` goes on, and what reaches the spectators. */
async function costOf(server, crowd, work) {
  const read = async () => ({
    cpuMs: await server.ask("cpuMs"),
    ...(await crowd.ask("delivered")),
    at: performance.now(),
  });
  const before = await read();
  const outcome = await work();
  const after = await read();
  const [cpuMs, patches, bytes, ms] = ["cpuMs", "patches", "bytes", "at"].map((key) => after[key] - before[key]);
  return {
    outcome,
    core: cpuMs / ms,
    micros: (1000 * cpuMs) / patches,
    bytes: bytes / patches,
    rate: (1000 * patches) / ms,
  };
}

async function bareCostOf(bytes) {
  const [server, crowd] = [startPeer("bare-ws.ts"), startPeer("crowd.ts")];
  await crowd.ask("arriveBare", await server.ask("address"), BARE_CROWD);
  await server.ask("broadcast", Math.round(bytes), TICK_MS);
  await sleep(3000);
  const cost = await costOf(server, crowd, () => sleep(4000));
  await Promise.all([crowd.stop(), server.stop()]);
  return cost;
}

/** How long after the late bot's allowance each of its rounds closed. */
async function overshootsOf(server, rounds) {
  await server.ask("takeFaultSpans");
  const id = await server.order({ players: ["late"], rounds, deadlineMs: LATE_DEADLINE_MS, startupMs: 0, tickMs: 0 });
  await server.finished(`matches/${id}`, 1000);
  const [spans, { journal }] = [await server.ask("takeFaultSpans"), await server.replay(id)];
  const late = journal.filter(({ receipts }) => receipts[0].status === "late");
  if (spans.length !== late.length || late.length < 0.9 * rounds) throw new Error(`${spans.length} turns were late`);
  // A receipt is rounded to a tenth.
  return spans.map((ms, nth) => Math.round(10 * (ms - late[nth].receipts[0].allowedMs)) / 10);
}

async function startLoad(server) {
  const [bots, crowd] = [server.load("bots.ts"), server.load("crowd.ts")];
  await bots.ask("enterLate", server.url, "late");
  await bots.ask("enterTimed", server.url, "timed");
  await bots.ask("enterJson", server.url, ["punctual"]);
  await bots.ask("enterSdk", server.url, ["prompt"]);
  await server.ask("timeFaults");
  return { bots, crowd };
}

const show = (server, rounds, first = "timed") =>
  server.order({ players: [first, "random", "random", "random"], rounds, tickMs: TICK_MS });

/** Times `work` beside two bots on a deadline of 100 ms, whose match is then hurried to its end. */
async function besideBots(server, work) {
  const id = await server.order({ players: ["punctual", "prompt"], rounds: 900, tickMs: TICK_MS, deadlineMs: 100 });
  await sleep(500);
  await server.ask("takeLongestStallMs");
  const begun = performance.now();
  const count = await work();
  const [ms, stallMs] = [performance.now() - begun, await server.ask("takeLongestStallMs")];
  await server.json("PATCH", `matches/${id}`, { tickMs: 0 });
  return { count, ms, stallMs, late: lateCount(await server.finished(`matches/${id}`)) };
}

export const measureNow = (size = CROWD, lateRounds = LATE_ROUNDS, rounds = 480) =>
  withServer(async (server) => {
    const { bots, crowd } = await startLoad(server);
    const idle = await overshootsOf(server, lateRounds);
    const shown = await show(server, rounds);
    const arrival = await besideBots(server, () => crowd.ask("arrive", server.url, shown, size));
    const cost = await costOf(server, crowd, () => overshootsOf(server, lateRounds));
    const stallMs = await server.ask("takeLongestStallMs");

    const roundsLeft = async () => rounds - (await server.json("GET", `matches/${shown}`)).round;
    if ((await roundsLeft()) < 10) throw new Error("the crowd's match ended too soon");
    await sleep(((await roundsLeft()) - 10) * TICK_MS);
    const next = await show(server, 1000, "random");
    const move = await besideBots(server, () => crowd.ask("moveOn", server.url, next));
    const peakMb = await server.ask("peakMb");
    const exodus = await besideBots(server, () => crowd.ask("leave"));

    const lastFrame = framesOfReplay(maze, await server.replay(shown)).at(-1);
    const shape = liveShapeOf(frameShapeOf(maze));
    const verdict = await crowd.ask("judge", shown, shape, lastFrame, await bots.ask("timesOfFrames"));
    return { idle, arrival, cost, stallMs, move, exodus, peakMb, ...verdict };
  });

export const measureRelease = () =>
  withServer(
    async (server) => {
      const { crowd } = await startLoad(server);
      const shown = await show(server, 3000);
      const arrival = await besideBots(server, () => crowd.ask("arrive", server.url, shown, RELEASE_CROWD));
      const cost = await costOf(server, crowd, () => overshootsOf(server, LATE_ROUNDS / 4));
      return { arrival, cost, peakMb: await server.ask("peakMb") };
    },
    { build: "release" },
  );

const p99 = (overshoots) => quantile(overshoots, 0.99);
const inWords = ({ count, ms, late, stallMs }) =>
  `${whole(count)} in after ${seconds(ms)}; ${late} late; longest stall ${whole(stallMs)} ms`;
const isSmooth = ({ count, late, stallMs }) => count === CROWD && late === 0 && stallMs <= 100;
const spending = ({ core, micros }) => `${whole(100 * core)}% of a core, ${micros.toFixed(1)} µs a patch`;

export default async function spectatorRows(): Promise<Row[]> {
  const { idle, arrival, cost, stallMs, move, exodus, peakMb, right, behindMs } = await measureNow();
  const release = await measureRelease();
  const bare = await bareCostOf(cost.bytes);
  return [
    {
      work: "10,000 spectators of one match at 10 rounds a second",
      measured: `${whole(right)} got every round, at most ${whole(behindMs)} ms after it was played; ${spending(cost)} of ${whole(cost.bytes)} bytes; ${whole(peakMb)} MB; longest stall ${whole(stallMs)} ms`,
      baseline: `the release, with 9,900: ${(release.cost.rate / RELEASE_CROWD).toFixed(1)} rounds a second on ${spending(release.cost)}; ${whole(release.peakMb)} MB. Bare \`ws\`, with 2,000: ${bare.micros.toFixed(1)} µs a patch`,
      target: "every round, at most a second behind; 60% of a core; 600 MB",
      holds: right === CROWD && behindMs <= 1000 && cost.core <= 0.6 && peakMb <= 600 && stallMs <= 100,
    },
    {
      work: "Their arrival, all at once, beside two bots on a 100 ms deadline",
      measured: inWords(arrival),
      baseline: `the release: ${inWords(release.arrival)}`,
      target: "15 s, and no bot late",
      holds: isSmooth(arrival) && arrival.ms <= 15_000,
    },
    {
      work: "Their match ends, and each opens the next",
      measured: inWords(move),
      target: "all in, and no bot late",
      holds: isSmooth(move),
    },
    {
      work: "They all leave at once",
      measured: `${exodus.late} late; longest stall ${whole(exodus.stallMs)} ms`,
      target: "no bot late, and no stall over 100 ms",
      holds: exodus.late === 0 && exodus.stallMs <= 100,
    },
    {
      work: "Deadline overshoot beside them, at the 99th percentile of 1,000 late turns",
      measured: `${p99(cost.outcome).toFixed(1)} ms; ${Math.min(...cost.outcome).toFixed(1)} ms at the least`,
      baseline: `an idle server: ${p99(idle).toFixed(1)} ms. The release, in 250 turns: ${p99(release.cost.outcome).toFixed(1)} ms`,
      target: "within 3 ms of an idle server's, and never early",
      holds: p99(cost.outcome) <= p99(idle) + 3 && Math.min(...cost.outcome) >= 0,
    },
  ];
}
