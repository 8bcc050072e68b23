import { expect } from "vitest";
import { browserTest, openPage } from "../../../support/browser.ts";
import { jsonBot, ORGANISER, startServer, until } from "../../../support/server.ts";

async function openConsole(server, prepare) {
  const page = await openPage();
  await prepare?.(page);
  await page.goto(`${server.url}/#token=${ORGANISER}`);
  async function tab(name) {
    const link = page.getByRole("navigation", { name: "Console" }).getByRole("link", { name });
    await link.click();
    await link.and(page.locator("[aria-current]")).waitFor();
  }
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return { page, tab, press, field: (label) => page.getByLabel(label, { exact: true }) };
}

browserTest("a plan names who has no bot, outlasts a look at another tab, and is gone once started", async () => {
  const server = await startServer();
  await server.post("roster", { csv: "cy" });
  for (const name of ["ada", "bo"]) await jsonBot(server, name);
  const { page, tab, press, field } = await openConsole(server);
  await tab("New tournament");
  await page.getByText(/Left out, with no bot for this game: .cy.$/).waitFor();
  await field("Name").fill("Cup");
  await page.getByLabel("Format").last().selectOption("round-robin");
  await page.getByLabel("Wait for my go").check();
  await tab("Help board");
  await jsonBot(server, "cy");
  await page.goBack();
  await page.getByLabel("The plan").getByText("3 entrants").waitFor();
  expect(await page.getByText("Left out").count()).toBe(0);
  await press("Start the tournament");
  await page.getByRole("button", { name: "Go: Round 1" }).waitFor();
  expect(await server.get("tournaments")).toMatchObject([{ name: "Cup", format: "round-robin" }]);
  await tab("New tournament");
  expect(await field("Name").inputValue()).toBe("");
});

browserTest("the settings follow a change made elsewhere, unless they have unsaved changes", async () => {
  const server = await startServer();
  const { page, tab, press, field } = await openConsole(server);
  await tab("Settings");
  await server.patch("event", { title: "Cup" });
  await until(async () => (await field("Title").inputValue()) === "Cup");
  await field("Rounds").fill("61");
  await tab("Rulings");
  await server.patch("event", { title: "Plate", paused: true });
  await page.getByText("The organiser paused play.").waitFor();
  await tab("Settings");
  await page.getByText("Your changes do not count yet.").waitFor();
  await press("Save the settings");
  await page.getByText("Saved.").waitFor();
  expect(await server.get("event")).toMatchObject({ title: "Plate", rounds: 61 });
});

browserTest("Back closes a question and keeps a filter, and the log shows long names whole", async () => {
  const server = await startServer();
  const names = ["W".repeat(40), "M".repeat(40)];
  for (const name of names) await jsonBot(server, name, () => "UP");
  const id = await server.order({ players: names, rounds: 1 });
  await until(async () => (await server.get(`matches/${id}`)).status === "finished");
  const { page, tab, press } = await openConsole(server);
  await tab("Matches");
  await page.getByLabel("Kind").selectOption("organiser");
  await page.locator(`a[href="#/matches/${id}"]`).click();
  await page.getByRole("button", { name: "Details" }).waitFor();
  await page.goBack();
  expect(await page.getByLabel("Kind").inputValue()).toBe("organiser");
  await press("Overturn…");
  await page.getByRole("dialog").getByText("It is public").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await server.post(`matches/${id}/overturn`, { ranks: [2, 1], reason: "The wrong map was used." });
  await tab("Rulings");
  await page.getByText("The wrong map was used.").waitFor();
  const cut = await page
    .locator("section.scroll, .listing td")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
  expect(cut).toEqual([]);
});

browserTest("the console says when the server is silent, and no longer once it is back", async () => {
  const { page, press } = await openConsole(await startServer(), (page) => page.clock.install());
  const controls = page.getByRole("region", { name: "Play", exact: true });
  await controls.getByText("Play is on").waitFor();
  await page.route("**/api/**", (route) => route.request().method() === "PATCH" && route.abort());
  await press("Pause all");
  await controls.getByRole("alert").waitFor();
  await until(async () => {
    await page.clock.fastForward(9000);
    return (await controls.getByRole("status").textContent()) === "The server cannot be reached.";
  });
  await page.unrouteAll();
  await until(async () => {
    await page.clock.fastForward(2000);
    return (await controls.getByRole("status").textContent()) === "Play is on";
  });
  await page.getByText("cannot be reached").waitFor({ state: "detached" });
});

browserTest("a short stall does not hide a long one", async () => {
  const json = [
    { at: "2030-05-17T10:20:00Z", ms: 1000, worker: null },
    { at: "2030-05-17T10:14:00Z", ms: 57_200, worker: null },
  ];
  const { page } = await openConsole(await startServer(), (page) =>
    page.route("**/api/stalls", (route) => route.fulfill({ json })),
  );
  await page.getByText(/The server stalled for 57.2 s at .*, the longest of 2 stalls/).waitFor();
});
