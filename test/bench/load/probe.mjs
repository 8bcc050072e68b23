// Loaded into each process of the benchmark. It answers `ask`, and ends the process when its parent goes.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Socket } from "node:net";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import v8 from "node:v8";
import { isMainThread, Worker } from "node:worker_threads";

const spans = [];
const TICK_MS = 2;
const delays = monitorEventLoopDelay({ resolution: TICK_MS });

/** The server's copy of Colyseus is in its bundle. */
async function findRoomClass() {
  const folder = new URL("../../../dist/client/sdk/chunks/", import.meta.url);
  const chunks = readdirSync(folder).map((name) => new URL(name, folder));
  const exported = await import(chunks.find((url) => readFileSync(url, "utf8").includes("var BaseRoom = class")));
  return Object.values(exported).find((value) => value?.name === "BaseRoom");
}

const gauges = {
  cpuMs: () => (process.cpuUsage().user + process.cpuUsage().system) / 1000,
  peakMb: () => process.resourceUsage().maxRSS / 1024,

  /** The longest that the event loop was held since this was last asked. The first call starts the watch. */
  async takeLongestStallMs() {
    // A stall is noted by the watch's next tick, and after a reset there is nothing to measure from until one has come.
    await sleep(2 * TICK_MS);
    const ms = delays.max / 1e6;
    delays.reset();
    delays.enable();
    await sleep(2 * TICK_MS);
    return ms;
  },

  /** What is alive after a full collection. */
  async census() {
    const Room = await findRoomClass();
    // A subclass's prototype is an instance too, but one with no fields.
    const count = (type) => v8.queryObjects(type, { format: "summary" }).filter((text) => !text.endsWith("{}")).length;
    const timer = setTimeout(() => {});
    const alive = {
      rooms: count(Room),
      timers: count(timer.constructor),
      workers: count(Worker),
      sockets: count(Socket),
    };
    return { alive, heapMb: process.memoryUsage().heapUsed / 2 ** 20, rssMb: process.memoryUsage.rss() / 2 ** 20 };
  },

  /** From now on, notes how long after each turn its fault is sent, on the real clock and not the referee's. */
  timeFaults() {
    // The release has a copy of its own.
    const { WebSocket } = createRequire(process.argv[1])("ws");
    const { send } = WebSocket.prototype;
    const turnSentAt = new WeakMap();
    WebSocket.prototype.send = function (data, ...rest) {
      if (typeof data !== "string") return send.call(this, data, ...rest);
      if (data.startsWith('{"type":"fault"')) spans.push(performance.now() - turnSentAt.get(this));
      send.call(this, data, ...rest);
      if (data.startsWith('{"type":"turn"')) turnSentAt.set(this, performance.now());
    };
  },
  takeFaultSpans: () => spans.splice(0),
};

if (isMainThread) {
  const own = process.env.BENCH_MODULE ? await import(process.env.BENCH_MODULE) : {};
  for (const ending of ["disconnect", "SIGTERM"]) process.on(ending, () => process.exit());
  process.on("message", async ({ id, name, args }) => {
    try {
      process.send({ id, value: await (own[name] ?? gauges[name])(...args) });
    } catch (error) {
      console.error(error);
      process.send({ id, error: error.message });
    }
  });
  process.send({});
}
