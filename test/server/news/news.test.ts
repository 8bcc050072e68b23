import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { SharedAnswers } from "../../../server/news/shared-answers.ts";
import { NEWS_SHAPE, newsOf, SHARE_HEADER, STAMP_HEADER } from "../../../shared/event/news.ts";
import { plainOf } from "../../../shared/protocol/plain.ts";
import { startProxy } from "../../support/proxy.ts";
import { ORGANISER, startServer, until } from "../../support/server.ts";

const QUICK = { players: ["greedy", "random"], rounds: 5, map: "small" };

/** Gives a function that reads the news as the room has synced it. */
async function openNews(server, token = null, url = server.url) {
  const { reservation, state } = await server.post("news", {}, token);
  const room = await new Client(url).consumeSeatReservation(reservation);
  room.reconnection.enabled = false;
  onTestFinished(() => room.connection.close());
  let news = newsOf(state);
  room.onStateChange((synced) => {
    news = newsOf(plainOf(NEWS_SHAPE, synced));
  });
  return () => news;
}

async function askShared({ url }, path, token) {
  const headers = { [SHARE_HEADER]: "1", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${url}/api/${path}`, { headers });
  return { status: response.status, stamp: response.headers.get(STAMP_HEADER), body: await response.json() };
}

const idsOf = (list) => list.map(({ id }) => id);

test("the room lists what the routes do, as matches come and drop off the end", async () => {
  const server = await startServer();
  const news = await openNews(server);
  for (let i = 0; i < 15; i++) await server.finished(await server.order(QUICK));
  const finished = await server.get("matches?status=finished&limit=13", null);
  await until(() => news().finished[0]?.id === finished[0].id);
  expect(news().finished).toEqual(finished.map(({ round, seedHash, ...listed }) => listed));
  expect(news().event).toEqual(await server.get("event", null));

  await server.post(`matches/${finished[3].id}/void`, { reason: "A test." });
  const left = idsOf(await server.get("matches?status=finished&limit=13", null));
  await expect.poll(() => idsOf(news().finished), { timeout: 60_000 }).toEqual(left);
});

test("each role's room has only what that role may know", async () => {
  const server = await startServer({ args: ["--join-code", "otter"] });
  const { token } = await server.post("entrants", { name: "小林 🦦", code: "otter" }, null);
  const { screenToken } = await server.get("event");
  const proxy = await startProxy(server);
  const [stranger, entrant] = await Promise.all([null, token].map((one) => openNews(server, one, proxy.url)));
  const [screen, organiser] = await Promise.all([screenToken, ORGANISER].map((one) => openNews(server, one)));
  expect([stranger, entrant].map((news) => news().entrants.map(({ name }) => name))).toEqual([[], ["小林 🦦"]]);
  expect([screen, organiser].map((news) => news().event.screenToken)).toEqual([undefined, screenToken]);

  await server.get("screen", screenToken);
  const id = await server.order({ ...QUICK, audience: "screen" });
  await server.finished(id);
  await until(() => [screen, organiser].every((news) => news().finished.length === 1));
  await until(() => [stranger, entrant].every((news) => news().edition === organiser().edition));
  for (const news of [stranger, entrant]) expect([idsOf(news().running), news().finished]).toEqual([[id], []]);
  expect(`${proxy.heard()}`).not.toMatch(new RegExp(`otter|${screenToken}|"result"`));

  // Whoever asks first, the shared answer is the public's.
  expect(await askShared(server, "matches", ORGANISER)).toMatchObject({ stamp: null, body: [{ status: "finished" }] });
  expect((await askShared(server, "matches", token)).body).toMatchObject([{ status: "running" }]);
  expect((await askShared(server, "matches", screenToken)).body).toMatchObject([{ status: "finished" }]);

  await server.post(`matches/${id}/shown`, {});
  await until(() => stranger().finished[0]?.result);
});

test("an answer's stamp stays in the news until that very answer changes", async () => {
  const server = await startServer();
  await server.post("entrants", { name: "ada" }, null);
  const news = await openNews(server);
  const paths = ["entrants", "ladder/maze", "matches?entrant=ada"];
  const [entrants, ladder, matches] = await Promise.all(paths.map((path) => askShared(server, path)));
  await server.patch("event", { title: "Another" });
  await until(() => news().event.title === "Another");
  expect(news().stamps).toEqual([entrants.stamp, ladder.stamp, matches.stamp].sort());

  await server.patch("entrants/ada", { name: "bo" });
  await until(() => !news().stamps.includes(entrants.stamp));
  const renamed = await askShared(server, "entrants");
  expect(renamed.body).toMatchObject([{ name: "bo" }]);
  expect(news().stamps).toEqual([renamed.stamp, ladder.stamp].sort());
  expect((await askShared(server, "matches?entrant=ada")).status).toBe(404);
});

test("equal questions cost one query, and one more for each edition", () => {
  const answers = new SharedAnswers();
  const query = vi.fn(() => ["ada"]);
  const given = new Set(Array.from({ length: 100 }, () => answers.get("/entrants", query)));
  Array.from(answers.refresh());
  given.add(answers.get("/entrants", query));
  expect([given.size, query.mock.calls.length]).toEqual([1, 2]);
});

test("GET changes still says that something has changed", async () => {
  const server = await startServer();
  const { body, headers } = await fetch(`${server.url}/api/changes`);
  expect(headers.get("content-type")).toBe("text/event-stream");
  await server.patch("event", { title: "Another" });
  let heard = "";
  for await (const chunk of body) {
    heard += Buffer.from(chunk);
    if (heard.includes("data:")) break;
  }
  expect(heard).toBe("retry: 1000\n\ndata: change\n\n");
});
