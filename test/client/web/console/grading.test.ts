import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { starter } from "../../../support/bots.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { IDLE, rowsOf } from "../../../support/marks.ts";
import { ORGANISER, startServer } from "../../../support/server.ts";

browserTest("the organiser grades in the console, and goes from a figure to its replay and back", async () => {
  const server = await startServer();
  await server.patch("event", { map: "small", rounds: 40 });
  const { token } = await server.post("entrants", { name: "<b>ada" }, null);
  await server.post("me/maze/versions", { files: { "bot.ts": starter("typescript/maze.ts") } }, token);

  const page = await openPage(`${server.url}/#/console?tab=grading&token=${ORGANISER}`);
  await page
    .getByLabel("A bot of your own…")
    .setInputFiles({ name: "idle.js", mimeType: "", buffer: Buffer.from(IDLE) });
  await page.getByLabel("Matches against each").fill("2");
  await page.getByLabel("Seed").fill("7");
  await page.getByRole("button", { name: "Start grading" }).click();
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Marks as CSV" }).click();
  const [row] = rowsOf(readFileSync(await (await saved).path()));
  expect(row).toMatchObject({
    Name: "<b>ada",
    "idle won": "2",
    Seed: "7",
    Terms: expect.stringMatching(/small, rounds 40/),
  });

  await page.getByRole("link", { name: "2 won against idle" }).click();
  await page.getByRole("dialog", { name: "<b>ada" }).getByRole("link", { name: "Watch" }).last().click();
  await page.locator(".player canvas").first().waitFor();
  await page.goBack();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Start grading" }).waitFor();
  expect(await server.get("gradings")).toEqual([]);
});
