import { expect, test } from "vitest";
import { ticksAround, withRoom } from "../../../client/web/results/scales.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { scratch } from "../../support/cli.ts";
import { duels, fillWithLadder } from "../../support/history.ts";
import { QUIET, startServer } from "../../support/server.ts";

test.for([
  [[0], [-1, 0, 1]],
  [
    [-3.2, 24],
    [-10, 0, 10, 20, 30],
  ],
])("a chart of %j has round ticks", ([values, ticks]) => {
  expect(ticksAround(values)).toEqual(ticks);
});

test("of labels that would overlap, the later stays", () => {
  expect(withRoom([10, 50, 60].map((x) => ({ x, width: 20 }))).map(({ x }) => x)).toEqual([60, 10]);
});

browserTest(
  "on a phone, an entrant goes from its bot to its results, to a figure's matches and to a loss",
  async () => {
    const data = scratch();
    fillWithLadder(data, 200, QUIET, { bots: 3 });
    const server = await startServer({ data, settings: null });
    await server.post("matches/match-1/void", { reason: "A test." });
    const { token } = await server.post("entrants/bot 0/token");
    await server.post("me/maze/versions", { source: "export default { act: () => null };" }, token);
    const { id } = await server.finished(await server.order({ players: ["bot 0", "greedy"], map: "small", rounds: 3 }));
    await server
      .post(`matches/${id}/overturn`, { ranks: [2, 1], reason: "A test." })
      .catch(() => "It had lost already.");
    expect((await server.request("GET", "me/maze/results?play=all", undefined, token)).status).toBe(400);

    const page = await openPage(`${server.url}/#/join?token=${token}`, { viewport: { width: 360, height: 740 } });
    await page.getByRole("link", { name: "My results" }).click();
    await page.getByRole("img", { name: /^Skill from/ }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const lost = [...duels(200, { bots: 3 })]
      .slice(1)
      .filter(({ seats, ranks }) => !seats.includes(1) && ranks[seats.indexOf(0)] === 2);
    const figure = page
      .getByRole("row", { name: /^bot 2/ })
      .getByRole("cell")
      .nth(2)
      .getByRole("link");
    expect(await figure.textContent()).toBe(`${lost.length}`);
    await figure.click();
    await page.getByRole("link", { name: "Older matches" }).click();
    await page.locator(`li:first-child > [href="#/matches/${lost.at(-25).id}"]`).waitFor();

    await page.getByRole("link", { name: "Back to the figures" }).click();
    // The list has the same filters, and a choice made there would lead to another list.
    await page.getByRole("region", { name: "Latest losses" }).waitFor();
    await page.getByRole("combobox", { name: "Opponent" }).selectOption("All");
    await page
      .getByRole("region", { name: "Latest losses" })
      .getByRole("link", { name: /version 1/ })
      .click();
    await page.getByRole("button", { name: /bot 0.*version 1/ }).waitFor();

    // The viewer's styles have now been loaded, and must not move the chart's labels.
    await page.goBack();
    const label = page.getByRole("img", { name: /^Skill from/ }).getByText("connected");
    expect(await label.evaluate((text) => getComputedStyle(text).translate)).toBe("none");
  },
);
