import { setTimeout as sleep } from "node:timers/promises";
import maze from "../../../shared/games/maze/index.ts";
import { liveShapeOf } from "../../../shared/protocol/frame-live.ts";
import { frameShapeOf } from "../../../shared/protocol/frame-shape.ts";
import { framesOfReplay } from "../../support/replays.ts";
import { startPeer } from "../load/peer.ts";
import { lateCount, quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const CROWD = 2000;
const TICK_MS = 100;
const WINDOW_MS = 15_000;
const LATE_ROUNDS = 1000;
const DEADLINE_MS = 100;

/** The server's CPU for each patch that reached a spectator. */
async function costOf(server, crowd) {
  const read = async () => ({ cpuMs: await server.ask("cpuMs"), ...(await crowd.ask("delivered")) });
  await sleep(3000);
  const before = await read();
  await sleep(WINDOW_MS);
  const after = await read();
  const patches = after.patches - before.patches;
  return {
    micros: (1000 * (after.cpuMs - before.cpuMs)) / patches,
    bytes: Math.round((after.bytes - before.bytes) / patches),
  };
}

async function bareCostOf(bytes) {
  const [server, crowd] = [startPeer("bare-ws.ts"), startPeer("crowd.ts")];
  await crowd.ask("arriveBare", await server.ask("address"), CROWD);
  await server.ask("broadcast", bytes, TICK_MS);
  const cost = await costOf(server, crowd);
  await Promise.all([crowd.stop(), server.stop()]);
  return cost;
}

/** How long after the late bot's allowance each of its rounds closed. */
async function overshootsOf(server) {
  await server.ask("takeFaultSpans");
  const id = await server.order({
    players: ["late"],
    rounds: LATE_ROUNDS,
    deadlineMs: DEADLINE_MS,
    startupMs: 0,
    tickMs: 0,
  });
  await server.finished(`matches/${id}`, 1000);
  const [spans, { journal }] = [await server.ask("takeFaultSpans"), await server.replay(id)];
  if (spans.length !== LATE_ROUNDS) throw new Error(`${spans.length} of the late bot's turns were late`);
  // A receipt is rounded to a tenth.
  return spans.map((ms, round) => Math.round(10 * (ms - journal[round].receipts[0].allowedMs)) / 10);
}

const describe = (overshoots) =>
  `${quantile(overshoots, 0.99).toFixed(1)} ms at the 99th percentile, ${Math.min(...overshoots).toFixed(1)} ms at the least`;

export default async function spectatorRows(): Promise<Row[]> {
  const measured = await withServer(async (server) => {
    const [bots, crowd] = [server.load("bots.ts"), server.load("crowd.ts")];
    await bots.ask("enterLate", server.url, "late");
    await bots.ask("enterJson", server.url, ["punctual"]);
    await bots.ask("enterSdk", server.url, ["prompt"]);
    await server.ask("timeFaults");
    const idle = await overshootsOf(server);

    const shown = await server.order({ players: Array(4).fill("random"), rounds: 1500, tickMs: TICK_MS });
    const beside = await server.order({
      players: ["punctual", "prompt"],
      rounds: 150,
      tickMs: TICK_MS,
      deadlineMs: DEADLINE_MS,
    });
    await sleep(1000);
    const begun = performance.now();
    const arrived = await crowd.ask("arrive", server.url, shown, CROWD);
    const arrivalMs = performance.now() - begun;
    const late = lateCount(await server.finished(`matches/${beside}`));

    const cost = await costOf(server, crowd);
    const crowded = await overshootsOf(server);
    if ((await server.json("GET", `matches/${shown}`)).status !== "running")
      throw new Error("the crowd's match ended too soon");
    await server.finished(`matches/${shown}`);
    const lastFrame = framesOfReplay(maze, await server.replay(shown)).at(-1);
    const right = await crowd.ask("countRight", liveShapeOf(frameShapeOf(maze)), lastFrame);
    return { idle, arrived, arrivalMs, late, cost, crowded, right, peakMb: await server.ask("peakMb") };
  });
  const { idle, arrived, arrivalMs, late, cost, crowded, right, peakMb } = measured;
  const bare = await bareCostOf(cost.bytes);
  return [
    {
      work: "2,000 spectators of one match at 10 rounds a second",
      measured: `${cost.micros.toFixed(1)} µs of server CPU a patch of ${cost.bytes} bytes: ${(cost.micros / bare.micros).toFixed(2)} times bare \`ws\`; ${whole(right)} right; ${whole(peakMb)} MB`,
      baseline: `bare \`ws\` ${bare.micros.toFixed(1)} µs`,
      target: "1.5 times; all right; under 500 MB",
      holds: cost.micros <= 1.5 * bare.micros && right === CROWD && peakMb < 500,
    },
    {
      work: "The same, while in another match a bot is late 1,000 times: rounds close after its allowance by",
      measured: describe(crowded),
      baseline: `idle server: ${describe(idle)}`,
      target: "10 ms, and never early",
      holds: quantile(crowded, 0.99) <= 10 && Math.min(...crowded) >= 0,
    },
    {
      work: "2,000 spectators arriving at once, beside two bots on a 100 ms deadline",
      measured: `${whole(arrived)} in after ${(arrivalMs / 1000).toFixed(1)} s; ${late} late`,
      target: "all in; none late",
      holds: arrived === CROWD && late === 0,
    },
  ];
}
