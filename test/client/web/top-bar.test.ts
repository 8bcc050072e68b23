import { expect } from "vitest";
import { browserTest, openPage } from "../../support/browser.ts";
import { startServer } from "../../support/server.ts";

browserTest("on a phone the top bar is one row, and its menu leads to every page and to the manual", async () => {
  const server = await startServer();
  const { token } = await server.post("entrants", { name: "Ж".repeat(40) });
  const page = await openPage(`${server.url}/#token=${token}`, { viewport: { width: 360, height: 700 } });
  const bar = page.getByRole("banner");
  const press = (role, name) => bar.getByRole(role, { name, exact: true }).click();
  await page.getByRole("link", { name: "Open the editor" }).waitFor();
  expect((await bar.boundingBox()).height).toBeLessThan(60);

  for (const name of ["My bot", "Ladder"]) {
    await press("button", "Menu");
    await press("link", name);
    await bar.getByRole("navigation").waitFor({ state: "hidden" });
  }
  await page.getByRole("heading", { name: "Ladder" }).waitFor();

  await page.setViewportSize({ width: 1024, height: 768 });
  const [manual] = await Promise.all([page.waitForEvent("popup"), press("link", "Manual")]);
  await manual.getByRole("heading", { name: "The manual" }).waitFor();
  await press("button", "Sign out");
  await page.setViewportSize({ width: 768, height: 1024 });
  await press("button", "Cancel");
});
