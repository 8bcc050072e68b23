import { quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const [FEW, CROWD] = [300, 3000];
const CHANGES = 5;
const STALL_MS = 100;
const TARGET = `no stall over ${STALL_MS} ms`;

const QUICK = { game: "maze", rounds: 3, map: "small", tickMs: 0 };

/** Fills the front page's lists. Gives the finished matches, newest first. */
async function playSome(server) {
  for (let i = 0; i < 20; i++) {
    await server.finished(`matches/${await server.order({ ...QUICK, players: ["greedy", "random"] })}`, 10);
  }
  return server.json("GET", "matches?status=finished");
}

/** What `work` costs the server, and what the pages ask and get meanwhile. */
async function measure(server, pages, work) {
  const [cpuBefore, from] = [await server.ask("cpuMs"), performance.now()];
  await Promise.all([server.ask("takeLongestStallMs"), pages.ask("takeTotal")]);
  const outcome = await work();
  const [ms, cpuMs] = [performance.now() - from, (await server.ask("cpuMs")) - cpuBefore];
  return { outcome, ms, cpuMs, stallMs: await server.ask("takeLongestStallMs"), ...(await pages.ask("takeTotal")) };
}

/** Each change voids a match, which brings an older one onto the list. Gives the median cost and the longest stall. */
async function change(server, pages, finished) {
  const runs = [];
  for (let i = 0; i < CHANGES; i++) {
    const voidOne = async () => {
      await server.json("POST", `matches/${finished[i].id}/void`, { reason: "For the benchmark." });
      await pages.ask("hear", finished[13 + i].id);
    };
    runs.push(await measure(server, pages, voidOne));
  }
  const of = (name, share) =>
    quantile(
      runs.map((run) => run[name]),
      share,
    );
  return {
    ms: of("ms", 0.5),
    cpuMs: of("cpuMs", 0.5),
    bytes: of("bytes", 0.5),
    stallMs: of("stallMs", 1),
    requests: of("requests", 1),
  };
}

const words = ({ cpuMs, stallMs, requests, ms }) =>
  `${whole(cpuMs)} ms of CPU; longest stall ${whole(stallMs)} ms; ${whole(requests)} requests; done in ${(ms / 1000).toFixed(1)} s`;

const rowOf = (work, cost, more = ""): Row => ({
  work,
  measured: `${words(cost)}${more}`,
  target: TARGET,
  holds: cost.stallMs <= STALL_MS,
});

const changeRowOf = (count, cost): Row => ({
  ...rowOf(`One change, with ${whole(count)} front pages open`, cost, `; ${whole(cost.bytes / count)} bytes a page`),
  target: `${TARGET}; no request`,
  holds: cost.stallMs <= STALL_MS && cost.requests === 0,
});

async function changeWithFew(server, open) {
  const [finished, pages] = [await playSome(server), server.load("pages.ts")];
  await pages.ask(open, server.url, FEW);
  return change(server, pages, finished);
}

async function crowdRows(server): Promise<Row[]> {
  const [finished, pages] = [await playSome(server), server.load("pages.ts")];
  const arrival = await measure(server, pages, () => pages.ask("open", server.url, CROWD));
  const changed = await change(server, pages, finished);

  const entrants = Array.from({ length: 16 }, (_, at) => (at % 2 ? "greedy" : "random"));
  const { id } = await server.json("POST", "tournaments", { ...QUICK, format: "single-elimination", entrants });
  await server.finished(`tournaments/${id}`);
  const asked = await measure(server, pages, () => pages.ask("askShared", `tournaments/${id}?stage=current`));

  const match = await server.order({ players: ["greedy", "random"], tickMs: 3_600_000 });
  const featured = await measure(server, pages, () => pages.ask("feature", match));
  return [
    changeRowOf(CROWD, changed),
    rowOf("Their arrival, all at once", arrival),
    rowOf("They all fetch a bracket of 16 that has changed", asked, `; ${asked.outcome} answer`),
    rowOf("They all open a new featured match", featured),
  ];
}

export default async function pageRows(): Promise<Row[]> {
  const release = await withServer((server) => changeWithFew(server, "openOnRelease"), { build: "release" });
  const now = await withServer((server) => changeWithFew(server, "open"));
  return [{ ...changeRowOf(FEW, now), baseline: `the release: ${words(release)}` }, ...(await withServer(crowdRows))];
}
