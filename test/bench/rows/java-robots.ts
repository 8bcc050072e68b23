import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import { spawnTree } from "../../../client/sdk/process/tree.ts";
import { findBot, launchOf } from "../../../server/match/bot-source.ts";
import zombies from "../../../shared/games/zombies/index.ts";
import { writeMap } from "../../../shared/games/zombies/maps/write.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { specify } from "../../../shared/match/spec.ts";
import type { Row } from "../row.ts";

const [SIDE, ROBOTS, ROUNDS] = [80, 150, 1000];
const [TURN_TARGET_MS, MEMORY_TARGET_MB] = [20, 500];
const OK = { status: "ok", tookMs: 0, allowedMs: 0, bankMs: 0 };

/** Each team fills its half of the largest map, and every second square holds something, so views are large. */
function crowdedMap() {
  const typeOf = (n) => (n < 4 ? "archon" : n % 9 === 0 ? "scout" : "soldier");
  const robots = Array.from({ length: ROBOTS }, (_, n) => {
    const [type, x, y] = [typeOf(n), 2 + 4 * (n % 10), 4 + 5 * Math.floor(n / 10)];
    return [
      { type, team: "A", x, y },
      { type, team: "B", x: SIDE - 1 - x, y },
    ];
  }).flat();
  const layer = (every, amount) => Array.from({ length: SIDE * SIDE }, (_, at) => (at % every === 0 ? amount : 0));
  const map = { width: SIDE, height: SIDE, origin: "0,0", seed: 1, rounds: ROUNDS, armageddon: false, schedule: [] };
  return { name: "crowded", text: writeMap({ ...map, robots, rubble: layer(2, 37.5), parts: layer(29, 20) }) };
}

function startBot(launch) {
  let waiting = { resolve: (_answer) => {}, reject: (_error) => {} };
  let pid = 0;
  const listener = {
    answer: (answer) => waiting.resolve(answer),
    log: () => {},
    mistake: (why) => waiting.reject(new Error(why)),
    exit: (why) => waiting.reject(new Error(why)),
  };
  const bot = new BotProcess(launch, listener, () => {
    const child = spawnTree(launch);
    pid = child.pid;
    return child;
  });
  const ask = (turn) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      bot.send(turn);
    });
  const peakMb = () => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024;
  return { bot, ask, peakMb };
}

/** A bot against itself, both thinking at once as in a match. A turn lasts from sending it to reading its answer. */
async function measure(name) {
  const launch = launchOf(findBot(fileURLToPath(new URL(`../robots/${name}`, import.meta.url)), []));
  const simulation = new Simulation(zombies, specify(zombies, { players: ["A", "B"], seed: "1", map: crowdedMap() }));
  const seats = [0, 1].map(() => startBot(launch));
  for (const [seat, { bot }] of seats.entries()) bot.send(simulation.start("bench", seat));
  const times = [];
  async function actionOf({ ask }, seat) {
    const { round } = simulation;
    const view = simulation.view(seat);
    if (view.robots.filter(({ coreReady }) => coreReady !== null).length !== ROBOTS) throw new Error("A robot died.");
    const sentAt = performance.now();
    const { action } = await ask({ type: "turn", id: round, round, deadlineMs: 100, bankMs: 5000, view });
    times.push(performance.now() - sentAt);
    return action && zombies.actionSchema.parse(action);
  }
  while (!simulation.result()) simulation.play({ actions: await Promise.all(seats.map(actionOf)), receipts: [OK, OK] });
  const peakMb = Math.max(...seats.map((seat) => seat.peakMb()));
  await Promise.all(seats.map(({ bot }) => bot.close()));
  const firstMs = Math.max(...times.splice(0, seats.length));
  const meanMs = times.reduce((sum, time) => sum + time) / times.length;
  const slowMs = times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)];
  const text = `${meanMs.toFixed(1)} ms a turn, p99 ${slowMs.toFixed(0)} ms, the first ${firstMs.toFixed(0)} ms; ${peakMb.toFixed(0)} MB`;
  return { meanMs, peakMb, text };
}

export default async function robotRows(): Promise<Row[]> {
  const [idle, crowd, thinker] = [await measure("Idle.java"), await measure("crowd"), await measure("thinker")];
  return [
    {
      work: `RobotPlayer: ${ROBOTS} robots a side that sense, move, signal and set an indicator, for ${ROUNDS} rounds`,
      measured: crowd.text,
      baseline: `a Java bot that only reads its views: ${idle.text}`,
      target: `under ${TURN_TARGET_MS} ms and ${MEMORY_TARGET_MB} MB`,
      holds: crowd.meanMs < TURN_TARGET_MS && crowd.peakMb < MEMORY_TARGET_MB,
    },
    { work: "The same, where each robot holds 1 MB and spends its whole allowance", measured: thinker.text },
  ];
}
