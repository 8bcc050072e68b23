import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const PLAY_MS = 4000;
const SHORT = { game: "maze", rounds: 10, tickMs: 0, bestOf: 1, playOffs: 0 };
const TARGET = "no stall over 100 ms";
const reason = "A benchmark.";

const namesOf = (count) => Array.from({ length: count }, (_, at) => `bot ${at}`);

/** The server's CPU and its longest stall over some work, which gives how many matches it took. */
async function watched(server, work) {
  await server.ask("takeLongestStallMs");
  const before = await server.ask("cpuMs");
  const matches = await work();
  const cpuMs = (await server.ask("cpuMs")) - before;
  return { matches, msAMatch: cpuMs / matches, stallMs: await server.ask("takeLongestStallMs") };
}

const describe = ({ msAMatch, stallMs }) =>
  `${msAMatch.toFixed(1)} ms of CPU a match; longest stall ${whole(stallMs)} ms`;

/** After a stall of seconds, as the release has, a server may drop a connection that it takes to be idle. */
const read = (server, path) => server.json("GET", path).catch(() => server.json("GET", path));

const isOver = async (server) => (await read(server, "tournaments"))[0].status === "finished";

async function matchesIn(server, id, seats = 2) {
  const standings = await read(server, `tournaments/${id}/standings.json`);
  return standings.reduce((sum, { figures }) => sum + figures.played, 0) / seats;
}

/** Plays one tournament after another for a while. The last is cut short. */
async function playFor(server, request, ms) {
  let matches = 0;
  for (const until = performance.now() + ms; performance.now() < until; ) {
    const { id } = await server.json("POST", "tournaments", { ...SHORT, ...request });
    while (performance.now() < until && !(await isOver(server))) await sleep(100);
    matches += await matchesIn(server, id);
  }
  return matches;
}

function play(format, count, kind, build = "now") {
  const work = async (server) => {
    const entrants = kind === "house" ? Array(count).fill("random") : namesOf(count);
    if (kind === "remote") await server.load("bots.ts").ask("enterJson", server.url, entrants);
    // So that the small tournament is not the only one to be measured warm.
    const { id } = await server.json("POST", "tournaments", {
      ...SHORT,
      format: "round-robin",
      entrants: entrants.slice(0, 16),
    });
    await server.finished(`tournaments/${id}`);
    return watched(server, () => playFor(server, { format, entrants }, PLAY_MS));
  };
  return withServer(work, { build });
}

/** To its end, with everyone on the roster and nobody there. */
async function forfeitAll(server, format, count) {
  await server.json("PATCH", "event", { noShowMs: 0 });
  await server.json("POST", "roster", { csv: ["name", ...namesOf(count)].join("\n") });
  return watched(server, async () => {
    const request = { ...SHORT, format, entrants: namesOf(count) };
    await server.json("POST", "tournaments/plan", request);
    const { id } = await server.json("POST", "tournaments", request);
    while (!(await isOver(server))) await sleep(100);
    return matchesIn(server, id, { survival: 1, groups: 4 }[format]);
  });
}

/** On a tournament that is over. Gives the stall of each deed, longest first. */
async function meddle(server) {
  const [{ id, format }] = await server.json("GET", "tournaments");
  const path = `tournaments/${id}`;
  const get = (...paths) =>
    Promise.all(paths.map(async (one) => (await fetch(`${server.url}/api/${one}`)).arrayBuffer()));
  const [{ match }] = (await server.json("GET", `${path}?stage=0`)).stages[0].contests[0].fixtures;
  await server.json("PATCH", "event", { paused: true });
  const deeds = {
    "the whole view": () => get(path),
    "the page's view": () => get(`${path}?stage=current`),
    "the cross table": () => format === "round-robin" && get(`${path}/cross-table`),
    "the exports": () => get(`${path}/standings.csv`, `${path}/standings.json`),
    "a preview": () => server.json("POST", `matches/${match}/preview`, { kind: "void" }),
    "a void": () => server.json("POST", `matches/${match}/void`, { reason }),
    "the picks": () => get("picks", `picks/${id}`),
    "a removal": () => server.json("DELETE", "entrants/bot 0"),
    "a cancellation": () => server.json("POST", `${path}/cancel`, { reason }),
    "an undo": () => server.json("POST", `matches/${match}/undo`, { reason }),
  };
  const stalls = [];
  for (const [deed, work] of Object.entries(deeds))
    stalls.push({ deed, stallMs: (await watched(server, work)).stallMs });
  return stalls.sort((a, b) => b.stallMs - a.stallMs);
}

function noShow(format, count) {
  return withServer(async (first) => {
    const forfeits = await forfeitAll(first, format, count);
    const fill = (data) => cpSync(first.data, data, { recursive: true });
    return { forfeits, meddled: await withServer(meddle, { fill }) };
  });
}

async function playRow(format, count, kind): Promise<Row> {
  const [small, large] = [await play(format, 16, kind), await play(format, count, kind)];
  const released = format === "round-robin" && (await play(format, count, kind, "release"));
  return {
    work: `${format} of ${whole(count)} ${kind} bots, in matches of 10 rounds, for ${PLAY_MS / 1000} s`,
    measured: describe(large),
    baseline: `Of 16: ${describe(small)}${released ? `. The release, of ${count}: ${describe(released)}` : ""}`,
    target: `flat within 25%; ${TARGET}`,
    holds: large.msAMatch <= 1.25 * small.msAMatch && large.stallMs <= 100,
  };
}

/** The release is given `releaseCount` entrants, if any. */
async function noShowRow(format, count, releaseCount): Promise<Row> {
  const {
    forfeits,
    meddled: [meddled],
  } = await noShow(format, count);
  const released =
    releaseCount && (await withServer((server) => forfeitAll(server, format, releaseCount), { build: "release" }));
  return {
    work: `${format} of ${whole(count)} where nobody shows up, best of 1; then a restart, views, picks, rulings, a removal and a cancellation`,
    measured: `${describe(forfeits)}; then at worst ${whole(meddled.stallMs)} ms, for ${meddled.deed}`,
    baseline: released && `The release, of ${whole(releaseCount)}: ${describe(released)}`,
    target: TARGET,
    holds: Math.max(forfeits.stallMs, meddled.stallMs) <= 100,
  };
}

async function cancelRow(): Promise<Row> {
  const work = (server) =>
    watched(server, async () => {
      const request = { game: "maze", format: "round-robin", entrants: Array(128).fill("random"), tickMs: 1000 };
      const { id } = await server.json("POST", "tournaments", request);
      const running = () => read(server, "matches?status=running&limit=1000");
      while ((await running()).length < 256) await sleep(200);
      await server.json("POST", `tournaments/${id}/cancel`, { reason });
      while ((await running()).length > 0) await sleep(200);
    });
  const [now, released] = [await withServer(work), await withServer(work, { build: "release" })];
  return {
    work: "Starting a round robin of 128 on a fresh server, and cancelling it with 256 matches in play",
    measured: `longest stall ${whole(now.stallMs)} ms`,
    baseline: `The release: ${whole(released.stallMs)} ms`,
    target: TARGET,
    holds: now.stallMs <= 100,
  };
}

export default async function bigTournamentRows(): Promise<Row[]> {
  return [
    await playRow("round-robin", 128, "remote"),
    await playRow("round-robin", 128, "house"),
    await playRow("double-elimination", 1024, "house"),
    await cancelRow(),
    await noShowRow("round-robin", 128, 48),
    await noShowRow("swiss", 1024, 256),
    await noShowRow("double-elimination", 1024),
    await noShowRow("groups", 1024),
    await noShowRow("survival", 1024),
  ];
}
