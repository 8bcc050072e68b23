import { expect } from "vitest";
import { openPage } from "../../support/browser.ts";
import { gatedBot, PATIENT, reaches, redisTest, spectate, startCluster } from "../../support/cluster.ts";
import { CHROMIUM, testWith } from "../../support/needs.ts";
import { ORGANISER, until } from "../../support/server.ts";
import { SMALL, showsRound } from "../../support/viewer.ts";

/** Two workers, and a match that stands at `round` until `go`. */
async function heldMatch(round, order) {
  const cluster = await startCluster();
  const di = await gatedBot(cluster.server, "di");
  di.holdAt(round);
  const id = await cluster.server.order({ ...PATIENT, players: ["di", "greedy"], ...order });
  await reaches(cluster.server, id, round);
  return { ...cluster, id, go: di.go };
}

redisTest("an audience spreads over both workers, and Redis gets only the rounds that it may know", async () => {
  const { redis, server, workers, id, go } = await heldMatch(8, { tickMs: 30, audience: "delayed", delayRounds: 5 });
  const crowd = Array.from({ length: 6 }, () => spectate(server, id));
  const organiser = spectate(server, id, ORGANISER);
  await until(() => crowd.every(({ round }) => round >= 3) && organiser.round === 8);
  expect(crowd.map(({ round }) => round)).toEqual(Array(6).fill(3));
  expect(new Set(crowd.flatMap(({ addresses }) => addresses))).toEqual(new Set(workers.map(({ url }) => url)));
  expect(organiser.addresses).toEqual([undefined]);
  await until(async () => (await server.get("workers")).reduce((sum, { sockets }) => sum + sockets, 0) === 6);

  const client = redis.connect();
  const streams = () => client.keys("ringside:rounds:*");
  expect(await Promise.all((await streams()).map((key) => client.xlen(key)))).toEqual([3]);
  const listed = (await client.hvals("roomcaches")).map((room) => JSON.parse(room).name);
  expect(listed.sort()).toEqual(["placed-audience", "placed-audience", "placed-match"]);

  for (const { url } of workers) {
    const frames = await (await fetch(`${url}/api/matches/${id}/header`)).json();
    expect(frames.progress.frames).toBe(4);
    const asOrganiser = await fetch(`${url}/api/matches/${id}/header`, {
      headers: { Authorization: `Bearer ${ORGANISER}` },
    });
    expect([asOrganiser.status, (await asOrganiser.json()).url]).toEqual([421, server.url]);
    for (const path of ["matchmake/create/placed-match", "matchmake/joinOrCreate/news", "api/entrants"]) {
      expect((await fetch(`${url}/${path}`, { method: "POST" })).status).toBe(421);
    }
  }

  go();
  const { result } = await server.finished(id);
  for (const spectator of crowd) {
    expect(await spectator.ended).toMatchObject({ result });
    expect(spectator).toMatchObject({ round: result.rounds, addresses: [expect.any(String)] });
  }
  await until(async () => (await streams()).length + (await client.hlen("roomcaches")) === 0);
});

redisTest(
  "a worker lets in its own visitors, and gives them past frames, while the server stands still",
  async ({ skip }) => {
    skip(process.platform === "win32", "Windows cannot stop a process.");
    const { server, workers, id } = await heldMatch(250, { map: "large", rounds: 260 });
    const [{ url }] = workers;
    const post = async (path) => (await fetch(`${url}/api/${path}`, { method: "POST" })).json();
    const frames = async (from) => (await fetch(`${from}/api/matches/${id}/frames?from=0`)).text();
    await until(async () => url.endsWith((await post(`matches/${id}/watch`)).reservation.publicAddress));
    expect(await frames(url)).toBe(await frames(server.url));
    const chunk = await frames(url);

    server.process.child.kill("SIGSTOP");
    const answers = await Promise.all([post(`matches/${id}/watch`), post("news"), frames(url)]).finally(() =>
      server.process.child.kill("SIGCONT"),
    );
    const here = { reservation: { publicAddress: new URL(url).host } };
    expect(answers).toMatchObject([here, here, chunk]);
  },
);

const pageTest = testWith(CHROMIUM, "redis-server");

pageTest("a page from a worker follows the event, outlasts Redis, and leads to the server to take part", async () => {
  const { redis, server, workers, id, go } = await heldMatch(8, { tickMs: 100 });
  const page = await openPage(`${server.url}/watch#/matches/${id}`, SMALL);
  expect(workers.map(({ url }) => `${url}/#/matches/${id}`)).toContain(page.url());
  const { origin } = new URL(page.url());
  await showsRound(page, 8);

  const front = await openPage(origin, SMALL);
  const finished = front.getByRole("region", { name: "Finished" });
  await front.getByRole("region", { name: "Live now" }).getByText("greedy").first().waitFor();
  await server.order({ players: ["planner"], rounds: 1 });
  await finished.getByText("planner").first().waitFor();

  await redis.kill();
  await server.process.waitFor(/Redis has gone away/);
  go();
  await showsRound(page, PATIENT.rounds);
  await finished.getByText("greedy").first().waitFor();
  expect((await fetch(`${server.url}/watch`)).url).toBe(`${server.url}/`);

  await front.goto(`${origin}/#/join`);
  await front.waitForURL(`${server.url}/#/join`);

  await server.kill();
  const apology = await fetch(`${origin}/docs/`, { headers: { accept: "text/html" } });
  expect([apology.status, apology.headers.get("refresh"), await apology.text()]).toEqual([
    503,
    "3",
    expect.stringMatching(/^The event's server/),
  ]);
});
