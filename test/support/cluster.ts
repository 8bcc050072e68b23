import { once } from "node:events";
import { createServer } from "node:net";
import { Client } from "@colyseus/sdk";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { liveShapeOf } from "../../shared/protocol/frame-live.ts";
import { plainOf } from "../../shared/protocol/plain.ts";
import { circler } from "./bots.ts";
import { scratch, start, startRingside } from "./cli.ts";
import { testWith } from "./needs.ts";
import { jsonBot, spawnServer, until } from "./server.ts";

export const redisTest = testWith("redis-server");

export const PASSWORD = "open-sesame";

export const PATIENT = { seed: "5", map: "small", rounds: 12, deadlineMs: 60_000, graceMs: 60_000 };

export const reaches = (server, id, round) => until(async () => (await server.get(`matches/${id}`)).round >= round);
export const faultsOf = ({ result }) => result.players.map(({ faults }) => faults);

/** A `/bot` bot that can be made to keep its match in one round until `go`. */
export async function gatedBot(server, name, hello, act = circler) {
  const gates = [];
  const bot = await jsonBot(
    server,
    name,
    async (view, turn) => {
      await gates.find(({ round }) => round === turn.round)?.opened;
      return act(view, turn);
    },
    hello,
  );
  const holdAt = (round) => {
    const gate = { round };
    gate.opened = new Promise((go) => Object.assign(gate, { go }));
    gates.push(gate);
  };
  return { ...bot, holdAt, go: () => gates.shift().go() };
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function kill({ child, done }) {
  child.kill("SIGKILL");
  await done;
}

/** A redis-server that keeps nothing, and ends with the test. */
export async function startRedis(givenPort, more = []) {
  const port = givenPort ?? (await freePort());
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", PASSWORD, ...more];
  const process = start("redis-server", args, { cwd: scratch() });
  onTestFinished(() => kill(process));
  await process.waitFor(/Ready to accept/);
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  return {
    port,
    url,
    process,
    connect() {
      const client = new Redis(url).on("error", () => {});
      onTestFinished(() => client.disconnect());
      return client;
    },
    kill: () => kill(process),
    restart: () => startRedis(port),
  };
}

export async function startWorker(redis, args = []) {
  const process = startRingside(["worker", "--redis", redis.url, "--host", "127.0.0.1", ...args]);
  // Even one that a test has stopped.
  onTestFinished(() => kill(process));
  const [, url] = await process.waitFor(/open at (\S+),.*\nWorking for/);
  return { url, process, kill: () => kill(process) };
}

export async function startCluster({ workers: count = 2, args = [], workerArgs } = {}) {
  const redis = await startRedis();
  const [server, ...workers] = await Promise.all([
    spawnServer({ args: ["--redis", redis.url, ...args] }),
    ...Array.from({ length: count }, () => startWorker(redis, workerArgs)),
  ]);
  /** A worker that hosts a match. */
  const busyWorker = async () => {
    const { url } = await until(async () => (await server.get("workers")).find(({ matches }) => matches > 0));
    return workers.find((worker) => worker.url === url);
  };
  return { redis, server, workers, busyWorker };
}

/** Watches as the page does, coming back after each drop. `ended` resolves to how the match ended. */
export function spectate(server, match, token = null) {
  const seen = { addresses: [], round: undefined };
  let room;
  let isStopped = false;
  onTestFinished(() => {
    isStopped = true;
    room?.connection.close();
  });
  async function stay() {
    const { reservation, ended } = await server.post(`matches/${match}/watch`, {}, token);
    if (ended) return ended;
    const shape = liveShapeOf((await server.get(`matches/${match}/header`, token)).header.shape);
    room = await new Client(server.url).consumeSeatReservation(reservation);
    room.reconnection.enabled = false;
    seen.addresses.push(reservation.publicAddress && `http://${reservation.publicAddress}`);
    room.onStateChange((state) => Object.assign(seen, { round: plainOf(shape, state).frame?.round }));
    return new Promise((resolve) => {
      room.onMessage("end", resolve);
      room.onLeave(() => resolve(undefined));
    });
  }
  seen.ended = until(async () => isStopped || stay().catch(() => undefined));
  return seen;
}
