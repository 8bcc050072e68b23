import { expect, test } from "vitest";
import { FrontPage } from "../../../client/web/front-page/front-page.ts";
import { holdUpOf } from "../../../client/web/ui/match-words.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { QUIET } from "../../support/data.ts";
import { PUBLIC, SCREEN, startEvent } from "../../support/event.ts";
import { startServer } from "../../support/server.ts";

const listingsOf = ({ queries }) => ({
  ...Object.fromEntries(
    ["running", "queued", "finished"].map((status) => [status, queries.matches(PUBLIC, { status })]),
  ),
  tournaments: queries.tournaments(),
  pickable: queries.pickable(),
});

test("nothing that follows from the featured match is listed until its player has shown the end", async () => {
  const event = startEvent({ settings: QUIET });
  await event.connect("ada", "bo", "cy");
  event.startTournament({ format: "single-elimination", entrants: ["ada", "bo"], bestOf: 3 });
  const [first] = event.playing();
  const front = new FrontPage();
  const before = front.update(listingsOf(event));
  expect(before.featured).toBe(first.id);

  await event.playStage("ada");
  expect(front.update(listingsOf(event))).toEqual(before);
  await event.playStage("ada");
  expect(front.update(listingsOf(event))).toEqual(before);

  // What has nothing to do with it is listed at once.
  event.commands.changeSettings({ practice: true });
  await event.time.pass(10_000);
  const { featured, listings } = front.update(listingsOf(event));
  expect([featured, listings.finished]).toEqual([first.id, []]);
  expect(listings.running.map(({ purpose }) => purpose)).toEqual(expect.arrayContaining(["tournament", "practice"]));

  front.release();
  expect(front.update(listingsOf(event)).listings).toMatchObject({
    finished: { length: 2 },
    tournaments: [{ status: "finished" }],
  });
});

test("the viewer's own match takes over, and one that has been shown does not come back from an old list", async () => {
  const event = startEvent({ settings: QUIET });
  await event.connect("ada", "bo");
  const front = new FrontPage();
  const other = event.order("bo");
  expect(front.update(listingsOf(event), "ada").featured).toBe(other);
  const own = event.order("ada");
  const listings = listingsOf(event);
  expect(front.update(listings, "ada").featured).toBe(own);
  front.release();
  expect(front.update(listings, "ada").featured).toBe(other);
});

test("a live match with nothing to show says why, to everyone", async () => {
  const event = startEvent({ settings: QUIET });
  event.queries.screen(SCREEN);
  const order = (audience) => event.commands.orderMatch({ game: "maze", players: ["greedy"], audience });
  const [held, delayed, live] = ["screen", "delayed", "live"].map(order);
  while (event.match(held).status === "queued") await event.time.pass(1000);
  expect([held, delayed, live].map((id) => holdUpOf(event.match(id, PUBLIC)))).toEqual([
    expect.stringContaining("on the projector"),
    expect.stringContaining("50 rounds behind"),
    undefined,
  ]);
  expect(holdUpOf(event.match(held))).toContain("on the projector");
});

browserTest("the front page keeps a delayed match live while its player is behind", async () => {
  const server = await startServer();
  const id = await server.order({ players: ["greedy", "random"], rounds: 130, audience: "delayed", tickMs: 3_600_000 });
  const page = await openPage(server.url);
  const tilesIn = (name) => page.getByRole("region", { name }).locator(".tile");
  await tilesIn("Live now").getByText("shown 50 rounds behind").waitFor();
  await page.locator(".featured .arena").waitFor();

  await server.patch(`matches/${id}`, { tickMs: 0 });
  await server.finished(id);
  await server.order({ players: ["planner"], rounds: 1 });
  await tilesIn("Finished").getByText("planner").waitFor();
  expect([await tilesIn("Finished").count(), await tilesIn("Live now").getByText("greedy").count()]).toEqual([1, 1]);
});
