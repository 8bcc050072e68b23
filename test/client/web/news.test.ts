import { expect, onTestFinished, test, vi } from "vitest";
import { Refetcher } from "../../../client/web/app/refetcher.ts";
import { lengthened } from "../../../client/web/front-page/front-page.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { startProxy } from "../../support/proxy.ts";
import { ORGANISER, startServer, until } from "../../support/server.ts";

const QUICK = { players: ["greedy", "random"], rounds: 3, map: "small" };

/** `hear` gives how many requests that news has caused. */
async function refetching(load) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [counted, teller] = [vi.fn(load), { heard: { news: { edition: "1", stamps: [] } }, waitMs: () => 100 }];
  const refetcher = new Refetcher(counted, teller);
  refetcher.fetch();
  await vi.runAllTimersAsync();
  async function hear(news, error) {
    counted.mockClear();
    teller.heard = { news, error };
    refetcher.hearNews();
    await vi.runAllTimersAsync();
    return counted.mock.calls.length;
  }
  return { refetcher, hear };
}

test("a stamped answer is fetched again only when its stamp leaves the news", async () => {
  const { hear } = await refetching(async () => ({ data: 1, stamp: "a" }));
  expect(await hear({ edition: "2", stamps: ["a"] })).toBe(0);
  expect(await hear({ edition: "2", stamps: ["b"] })).toBe(1);
});

test("any other answer is fetched again for each edition, and when the server goes and comes", async () => {
  let failure;
  const { refetcher, hear } = await refetching(async () => (failure ? Promise.reject(failure) : { data: 1 }));
  const news = { edition: "2", stamps: [] };
  expect([await hear({ edition: "1", stamps: ["b"] }), await hear(news)]).toEqual([0, 1]);
  failure = { isFinal: false };
  expect([await hear(news, failure), refetcher.answer.data, refetcher.error]).toEqual([1, 1, failure]);
  failure = undefined;
  expect([await hear(news), refetcher.error]).toEqual([1, undefined]);
});

test("a longer list adds only what is older than the news' own, and not in play", () => {
  const [a, b, c, d, e] = ["5", "4", "3", "2", "1"].map((createdAt) => ({ id: createdAt, createdAt }));
  expect(lengthened([b, c], [a, b, c, d, e], [d])).toEqual([b, c, e]);
});

const tilesIn = (page, name) => page.getByRole("region", { name }).locator(".tile");

browserTest("a front page follows changes with no request, under a prefix, over a drop and a restart", async () => {
  const server = await startServer();
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const proxy = await startProxy(server);
  const page = await openPage();
  const hasJoined = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.goto(`${proxy.url}/event/#/?token=${token}`);
  await Promise.all([hasJoined, page.getByRole("link", { name: "Open the editor" }).waitFor()]);

  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  // Nothing here is featured, which would be a match to open.
  const held = { ...QUICK, audience: "screen" };
  await server.finished(await server.order(held));
  await server.post("me/maze/versions", { source: 'export default { act: () => "UP" };' }, token);
  await server.post("tournaments", {
    game: "maze",
    format: "round-robin",
    entrants: ["ada", "greedy"],
    name: "Cup",
    waitForGo: true,
    audience: "screen",
  });
  await page.getByRole("link", { name: "Picks" }).waitFor();
  await tilesIn(page, "Finished").first().waitFor();
  await page
    .getByRole("region", { name: "Take part" })
    .getByText(/maze: (submitted|playing)/)
    .waitFor();
  expect(asked).toEqual([]);

  proxy.cut();
  await server.patch("entrants/ada", { name: "bo" });
  await page.locator(".who").getByText("bo").waitFor();
  await server.kill();
  await page.getByText("cannot be reached").waitFor();
  const again = await server.restart();
  await again.order({ ...held, players: ["planner"] });
  await tilesIn(page, "Finished").getByText("planner").waitFor();
  expect([await page.getByText("cannot be reached").count(), proxy.strays]).toEqual([0, []]);
});

browserTest("what the organiser's front page knew goes with the organiser's token", async () => {
  const server = await startServer();
  const { screenToken } = await server.get("event");
  const page = await openPage(`${server.url}/#/?token=${ORGANISER}`);
  await page.getByText("No match is being played").waitFor();
  // A projector that is there keeps the result from the public.
  const whileHeld = (look) => until(async () => (await server.get("screen", screenToken)) && look());
  await server.get("screen", screenToken);
  await server.order({ ...QUICK, audience: "screen" });
  await whileHeld(() => tilesIn(page, "Finished").count());

  await page.getByRole("button", { name: "Sign out" }).click();
  await whileHeld(() => tilesIn(page, "Live now").count());
  expect(await tilesIn(page, "Finished").count()).toBe(0);

  await page.goto(`${server.url}/#/?token=${ORGANISER}`);
  await whileHeld(() => tilesIn(page, "Finished").count());
});

browserTest("signing out in one tab signs out the others, and so does a new token for the entrant", async () => {
  const server = await startServer();
  const signOut = (page) => page.getByRole("button", { name: "Sign out" });
  const page = await openPage(`${server.url}/#/?token=${ORGANISER}`);
  await signOut(page).waitFor();
  const other = await page.context().newPage();
  await other.goto(`${server.url}/#/console`);
  await other.getByRole("navigation", { name: "Console" }).waitFor();
  await signOut(page).click();
  await other.getByLabel("The organiser's token").waitFor();

  const { token } = await server.post("entrants", { name: "ada" }, null);
  await page.goto(`${server.url}/#/entrants?token=${token}`);
  await signOut(page).waitFor();
  await server.post("entrants/ada/token", {});
  await server.post("entrants", { name: "bo" }, null);
  await page.getByRole("link", { name: "bo", exact: true }).waitFor();
  expect(await signOut(page).count()).toBe(0);
});
