import { expect, test } from "vitest";
import { gridOf } from "../../../client/web/tournament/cross-grid.ts";
import { CARD, treeOf } from "../../../client/web/tournament/tree.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { startEvent } from "../../support/event.ts";
import { jsonBot, startServer } from "../../support/server.ts";

const LONG = ["The Cheese Bandit", "W".repeat(40), "小林".repeat(20), "Maximiliane Überschall-Wolkenkratzer III"];

async function start(entrants, request) {
  const event = startEvent({ settings: { ladder: false, practice: false, exhibition: false } });
  await event.connect(...entrants);
  return { event, id: event.startTournament({ entrants, seeding: "listed", ...request }) };
}

test("a cross table has each series from both sides, best first", async () => {
  const { event, id } = await start(["ada", "bo", "cy"], { format: "round-robin", bestOf: 2 });
  const table = () => {
    const view = event.queries.crossTable(id);
    const words = (cell) => (cell ? `${cell.state} ${cell.score}` : "");
    return gridOf(view).map((cells, row) => [view.names[row], ...cells.map(words)]);
  };
  await event.playStage("cy");
  expect(table()).toEqual([
    ["cy", "", "coming 0–0", "live 1–0"],
    ["ada", "coming 0–0", "", "coming 0–0"],
    ["bo", "live 0–1", "coming 0–0", ""],
  ]);
  await event.playStage("bo");
  await event.playOut("cy", "ada");
  event.commands.overturnMatch(event.matches()[0].id, { ranks: [1, 1], reason: "A test." });
  expect(table()).toEqual([
    ["cy", "", "won 2–0", "drawn 1–1"],
    ["ada", "lost 0–2", "", "won 1½–½"],
    ["bo", "drawn 1–1", "lost ½–1½", ""],
  ]);
  const swiss = event.startTournament({ format: "swiss", entrants: ["ada", "bo"] });
  expect(() => event.queries.crossTable(swiss)).toThrow("Only a round robin");
});

test("a bracket widens its cards for long names, as far as its room allows", async () => {
  const stagesOf = async (entrants) => {
    const { event, id } = await start(entrants, { format: "single-elimination" });
    return event.queries.tournament(id).stages;
  };
  expect(treeOf(await stagesOf(["ada", "bo", "cy", "di"])).cardWidth).toBe(CARD.leastWidth);
  const stages = await stagesOf(LONG);
  expect(treeOf(stages).cardWidth).toBeGreaterThan(25);
  expect(treeOf(stages, { room: 40 })).toMatchObject({ cardWidth: 19, width: expect.closeTo(39.6) });
});

/** Runs in the page: the names of which any part lies outside a box that hides it, or is outside its own. */
function cutNames() {
  return [...document.querySelectorAll("main bdi")].flatMap((name) => {
    const text = name.firstElementChild ?? name;
    return text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 3 ? name.textContent : [];
  });
}

browserTest("no name is cut on a phone, and a cross table's cell leads to its match", async () => {
  const server = await startServer();
  for (const name of LONG) await jsonBot(server, name, () => null);
  const request = { game: "maze", entrants: LONG, bestOf: 1, rounds: 2, tickMs: 0 };
  const ids = [];
  for (const format of ["single-elimination", "round-robin"]) {
    ids.push((await server.post("tournaments", { ...request, format, name: "Cup ".repeat(20) })).id);
    await server.tournamentFinished(ids.at(-1));
  }
  const page = await openPage(undefined, { viewport: { width: 360, height: 740 } });
  const [bracket, league] = ids.map((id) => `tournaments/${id}`);
  const pages = {
    "": ".tile-seat",
    tournaments: ".tile-title",
    entrants: ".name",
    [bracket]: ".bracket",
    [`${league}?view=stages`]: ".contests",
    [`${league}?view=standings`]: ".ranking",
    [`${league}?view=cross`]: ".cross-table",
  };
  for (const [path, part] of Object.entries(pages)) {
    await page.goto(`${server.url}/#/${path}`);
    await page.locator(part).first().waitFor();
    await expect.poll(() => page.evaluate(cutNames), { message: path }).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }

  await page.getByLabel("Find a name").fill("uberschall");
  await expect.poll(() => page.locator("tr[data-found=true] th").allTextContents()).toEqual([LONG[3]]);
  await page.locator("tr[data-found=true] button").first().click();
  await page.getByRole("dialog").getByRole("link", { name: LONG[3] }).click();
  await page.waitForURL(/#\/matches\/\w+/);
});
