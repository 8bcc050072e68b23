import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { browserTest, openPage } from "../../support/browser.ts";
import { mapPath } from "../../support/maps.ts";
import { jsonBot, ORGANISER, spawnServer } from "../../support/server.ts";

browserTest("the organiser is shown a map's warning, a stall, and its receipt", async () => {
  const server = await spawnServer();
  const page = await openPage(`${server.url}/#token=${ORGANISER}`);
  await page.getByRole("link", { name: "New match" }).click();
  await page.locator("input[type=file]").setInputFiles(mapPath("maze-star-walls.txt"));
  await page.getByText(/"\*" means rice.* has no walls/).waitFor();
  if (process.platform === "win32") return;

  const { child } = server.process;
  await jsonBot(server, "ada", async () => {
    child.kill("SIGSTOP");
    await sleep(1200);
    child.kill("SIGCONT");
    return "UP";
  });
  const id = await server.order({ players: ["ada"], rounds: 1 });
  const notice = page.getByRole("status").filter({ hasText: /The server stalled for \d/ });
  await notice.getByRole("button", { name: "Dismiss" }).click();
  expect(await notice.count()).toBe(0);

  await page.goto(`${server.url}/#/matches/${id}?round=0`);
  await page.getByRole("button", { name: "Details" }).click();
  await page.getByText(/The server stalled for [\d,]+ ms, and this clock stood still/).waitFor();
});
