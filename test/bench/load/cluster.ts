import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { startPeer } from "./peer.ts";
import { COMMANDS } from "./release.ts";
import { withServer } from "./server.ts";

async function startRedis() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
  const child = spawn("redis-server", args, { cwd: tmpdir(), stdio: "ignore" });
  const stop = () => child.kill("SIGKILL");
  process.on("exit", stop);
  const client = new Redis(port, "127.0.0.1").on("error", () => {});
  await client.ping();
  async function cpuMs() {
    const seconds = (await client.info("cpu")).matchAll(/used_cpu_(?:sys|user):([\d.]+)/g);
    return [...seconds].reduce((sum, [, part]) => sum + 1000 * part, 0);
  }
  return { url: `redis://127.0.0.1:${port}`, cpuMs, stop: () => [client.disconnect(), stop()] };
}

/** Runs `work` beside a real redis-server, `serve` and two workers. */
export async function withCluster(work, build = "now") {
  const redis = await startRedis();
  const args = ["worker", "--host", "127.0.0.1", "--redis", redis.url];
  const workers = [1, 2].map(() => startPeer(null, { main: COMMANDS[build](), args }));
  const urls = workers.map(async ({ stdout }) => /open at (\S+),/.exec(await once(stdout, "data"))[1]);
  for (const [at, worker] of workers.entries()) worker.url = await urls[at];

  async function run(server) {
    while ((await server.json("GET", "workers")).length < workers.length) await sleep(100);
    const read = () => Promise.all([server.ask("cpuMs"), redis.cpuMs(), ...workers.map(({ ask }) => ask("cpuMs"))]);
    /** The CPU that `serve`, Redis and both workers together spend during `task`. */
    async function spentOn(task) {
      const [before, begun] = [await read(), performance.now()];
      const outcome = await task();
      const [serveMs, redisMs, first, second] = (await read()).map((ms, at) => ms - before[at]);
      return { outcome, ms: performance.now() - begun, serveMs, redisMs, workersMs: first + second };
    }
    return work({ server, redis, workers, spentOn });
  }
  try {
    return await withServer(run, { build, flags: ["--redis", redis.url] });
  } finally {
    await Promise.all(workers.map(({ stop }) => stop()));
    redis.stop();
  }
}
