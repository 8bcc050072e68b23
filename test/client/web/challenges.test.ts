import { expect } from "vitest";
import { circler } from "../../support/bots.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { button, SHORT } from "../../support/editor.ts";
import { jsonBot, startServer } from "../../support/server.ts";

browserTest("an entrant takes on a boss, challenges from the form and from a rival's page, and opts out", async () => {
  const server = await startServer({ settings: SHORT });
  const { token } = await server.post("entrants", { name: "ada" }, null);
  await jsonBot(server, "<b>bo</b>", circler);
  const page = await openPage(`${server.url}/#/join?token=${token}`);
  const openedMatch = async () => {
    await page.waitForURL(/#\/matches\//);
    return server.get(`matches/${/matches\/(\w+)/.exec(page.url())[1]}`);
  };

  const boss = page.getByRole("listitem", { name: "planner" });
  await button(boss, "Take it on").click();
  await boss.getByText("You have no bot").waitFor();
  await jsonBot(server, "ada", () => "SLEEP", { token });
  await boss.getByText("You have no bot").waitFor({ state: "detached" });
  await button(boss, "Take it on").click();
  await boss.getByText("Your connected bot won 0 of 6 matches, and so could not reach 15.").waitFor();
  expect(await boss.getByRole("link").count()).toBe(6);

  const form = page.getByRole("form", { name: "Challenge" });
  await form.getByLabel("Others may challenge me").uncheck();
  await form.getByLabel("Opponent").selectOption({ label: "greedy" });
  await form.getByLabel("Seed").fill("seven");
  await button(form, "Challenge").click();
  expect(await openedMatch()).toMatchObject({ players: ["ada", "greedy"], challenge: { seat: 0 } });
  await page.goBack();
  await form.getByText("You have 29 of 30 hourly challenges").waitFor();
  expect([await form.getByLabel("Seed").inputValue(), await form.getByRole("checkbox").isChecked()]).toEqual([
    "seven",
    false,
  ]);
  const tiles = page.getByRole("region", { name: "My matches" }).locator(".tile-head");
  await tiles.getByText("challenge").waitFor();
  expect(await tiles.count()).toBe(1);

  await page.goto(`${server.url}/#/entrants/${encodeURIComponent("<b>bo</b>")}`);
  // The page before has a button of the same name.
  await page.getByRole("heading", { name: "<b>bo</b>" }).waitFor();
  await button(page, "Challenge").click();
  expect((await openedMatch()).players).toEqual(["ada", "<b>bo</b>"]);
});
