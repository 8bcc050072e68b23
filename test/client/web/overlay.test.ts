import { expect, test } from "vitest";
import { Follower } from "../../../client/web/overlay/follower.ts";
import { seriesBefore } from "../../../client/web/tournament/series.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { PUBLIC, SCREEN, startEvent } from "../../support/event.ts";
import { jsonBot, ORGANISER, startServer, until } from "../../support/server.ts";

const running = (id, purpose, audience = "live") => ({ id, purpose, audience, status: "running" });

test("the overlay stays with its match until the end is shown, unless another matters more", () => {
  const [ladder, first, second] = [running("l", "ladder"), running("1", "tournament"), running("2", "tournament")];
  const follower = new Follower();
  expect(follower.choose([ladder], null)).toBe("l");
  expect(follower.choose([second, first, ladder], null)).toBe("1");
  expect(follower.choose([second, first, ladder], { match: "2" })).toBe("2");
  expect(follower.choose([first, ladder], { match: null })).toBe("2");
  follower.release();
  expect(follower.choose([second, ladder], { match: null })).toBe(undefined);
  expect(follower.choose([running("held", "tournament", "screen"), first], null)).toBe("held");
});

test("a held match goes no further than the projector has said, even when that falls silent", () => {
  const follower = new Follower();
  const limits = [
    [true, null],
    [true, { match: null, round: 0 }],
    [true, { match: "m", round: 7 }],
    [true, null],
    [true, { match: "other", round: 90 }],
    [false, { match: "m", round: 9 }],
    [false, { match: null, round: 0 }],
  ].map(([isHeld, playhead]) => follower.limitOf("m", isHeld, playhead));
  expect(limits).toEqual([-1, -1, 7, 7, 7, 9, undefined]);
});

test("the public learns the projector's match but not its round, and neither makes a projector", async () => {
  const { commands, queries, time } = startEvent();
  commands.movePlayhead({ match: "m", round: 7 });
  expect([queries.playhead(PUBLIC), queries.playhead(SCREEN)]).toEqual([{ match: "m" }, { match: "m", round: 7 }]);
  expect(queries.screen(PUBLIC).present).toBe(false);
  await time.pass(20_000);
  expect(queries.playhead(SCREEN)).toBe(null);
});

test("over a finished match that the projector replays, no other match's score is shown", () => {
  const [follower, open] = [new Follower(), [running("1", "tournament")]];
  expect([null, "old", null].map((match) => follower.choose(open, { match }))).toEqual(["1", undefined, "1"]);
});

test("the overlay leaves a match that has ended as soon as the projector is on another", () => {
  const [follower, final] = [new Follower(), running("final", "tournament", "screen")];
  expect(follower.choose([running("semi", "tournament")], { match: "semi" })).toBe("semi");
  expect([null, "final"].map((match) => follower.choose([final], { match }))).toEqual(["semi", "final"]);
});

test("of two projectors, overlays follow one until it falls silent", async () => {
  const { commands, queries, time } = startEvent();
  const report = (from) => {
    commands.movePlayhead({ match: from, round: 0, from });
    return queries.playhead(PUBLIC).match;
  };
  expect(["a", "b", "a", "b"].map(report).join("")).toBe("aaaa");
  await time.pass(2000);
  expect(["b", "a"].map(report).join("")).toBe("bb");
});

test("the series is by this match's seats, and counts only the matches before it", async () => {
  const event = startEvent();
  await event.connect("ada", "bo");
  const id = event.startTournament({ format: "single-elimination", entrants: ["ada", "bo"], bestOf: 5 });
  await event.playOut("bo");
  const series = event.matches({ tournament: id }).map(({ id: match, players }) => {
    const points = seriesBefore(match, event.queries.tournament(id));
    return [points[players.indexOf("bo")], points[players.indexOf("ada")]];
  });
  expect(series.flat()).toEqual([2, 0, 1, 0, 0, 0]);
});

browserTest("an overlay knows what its own address allows, and is no projector", async () => {
  const server = await startServer();
  const { screenToken } = await server.get("event");
  const project = async (match, round) => {
    await server.get("screen", screenToken);
    await server.request("PUT", "playhead", { match, round }, screenToken);
  };
  const page = await openPage(`${server.url}/#/console?token=${ORGANISER}`);
  await page.getByLabel("Overlay, as the public sees it").waitFor();
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));

  await project(null, 0);
  const id = await server.order({ players: ["greedy", "random"], seed: 1, rounds: 60, audience: "screen" });
  await until(() => project(id, 7).then(async () => (await server.get(`matches/${id}`)).status === "finished"));
  for (const query of ["", "?token=wrong", `?token=${ORGANISER}`]) {
    await project(id, 7);
    await page.goto("about:blank");
    asked.length = 0;
    await page.goto(`${server.url}/#/overlay${query}`);
    await page.getByText("On the projector").waitFor();
    expect(await page.locator("body").innerText()).toMatch(/^greedy\s+random\s+Mice eat rice\s+On the projector$/);
  }
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
    "rgba(0, 0, 0, 0)",
  );

  await project(id, 7);
  await page.goto(`${server.url}/#/overlay?token=${screenToken}`);
  await page.getByText("Round 7 / 60").waitFor();
  await page.reload();
  await project(id, 60);
  await page.getByText("Final score").waitFor();
  expect((await server.get(`matches/${id}`, null)).status).toBe("running");
  expect(asked.filter((url) => /api\/screen|shown/.test(url))).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(stored);

  // Once it is released, the public gets its end at once, and not all of it again.
  await page.goto(`${server.url}/#/overlay`);
  await page.getByText("On the projector").waitFor();
  await server.post(`matches/${id}/shown`);
  await page.getByText("On the projector").waitFor({ state: "detached" });
  expect(await page.locator(".scoreboard").textContent()).toContain("Final score");
});

browserTest("an overlay follows from match to match, through a restart", async () => {
  const server = await startServer();
  await jsonBot(server, "ada");
  const first = await server.order({ players: ["ada", "random"], deadlineMs: 600_000 });
  const page = await openPage(`${server.url}/#/overlay`);
  await page.getByText("ada").waitFor();
  await page.clock.install();
  await server.kill();
  const restarted = await server.restart();
  await restarted.post(`matches/${first}/void`, { reason: "Enough." });
  await page.getByText("Called off").waitFor();
  await restarted.order({ players: ["greedy", "planner"], tickMs: 3_600_000 });
  await until(() => page.clock.fastForward(3000).then(() => page.getByText("planner").isVisible()));
});
