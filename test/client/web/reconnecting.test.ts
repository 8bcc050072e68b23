import { expect } from "vitest";
import { browserTest, openPage } from "../../support/browser.ts";
import { button, code, SHORT } from "../../support/editor.ts";
import { startProxy } from "../../support/proxy.ts";
import { jsonBot, spawnServer, startServer } from "../../support/server.ts";

const link = (page, name) => page.getByRole("banner").getByRole("link", { name, exact: true });
const isAway = (page) => page.getByText("The server cannot be reached. Trying again…").first().waitFor();

// These two may leave a seat reserved, for which a server in the test's own process would wait as it closes.
browserTest("what is opened while the server is down opens by itself once it is back, with no reload", async () => {
  const server = await spawnServer({ settings: SHORT });
  const proxy = await startProxy(server);
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const page = await openPage(`${proxy.url}/#/entrants?token=${token}`);
  await link(page, "Editor").waitFor();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  // Most browsers never ask again for a module that they failed to load, so none may be asked for in vain.
  const lostModules = [];
  page.on("requestfailed", (request) => request.resourceType() === "script" && lostModules.push(request.url()));

  // The page's own chunk.
  proxy.setDown(true);
  await link(page, "Editor").click();
  await isAway(page);
  proxy.setDown(false);
  await code(page).getByText("export", { exact: true }).waitFor();

  // Its requests, now that it has the chunk: the draft, the rules and the sample turn.
  proxy.setDown(true);
  await page.getByRole("link", { name: "royale", exact: true }).click();
  await isAway(page);
  proxy.setDown(false);
  await code(page).getByText("view.escape").first().waitFor();

  // A language's chunk, which colours the word.
  proxy.setDown(true);
  await button(page, "New file").click();
  await page.getByLabel("Name, with its ending").fill("notes.json");
  await Promise.all([
    page.waitForEvent("requestfailed", (it) => /assets/.test(it.url())),
    page.keyboard.press("Enter"),
  ]);
  await code(page).fill("[true]");
  proxy.setDown(false);
  await code(page).getByText("true", { exact: true }).waitFor();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  expect(lostModules).toEqual([]);
});

browserTest("a request or a renderer that fails once is asked for again, though the news says nothing", async () => {
  const server = await spawnServer({ settings: SHORT });
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const page = await openPage(`${server.url}/#/entrants?token=${token}`);
  await link(page, "Editor").waitFor();
  const failing = ["api/me", "api/games", "api/games/maze/sample", "rules/maze.html", "renderers/maze.js*"];
  // A page asks twice who it is as it opens, and a failed import is followed by a plain request.
  for (const path of failing)
    await page.route(`**/${path}`, (route) => route.abort(), { times: /me$|\*/.test(path) ? 2 : 1 });
  await page.evaluate(() => history.replaceState(null, "", "#/editor"));
  await page.reload();
  await page.locator(".rules h2").first().waitFor();
  await button(page, "Play").click();
  await page.locator(".trial canvas").first().waitFor();
  await page.getByRole("tab", { name: "Sample turn" }).click();
  await page.getByText("This is the first round of a sample match.").waitFor();
});

browserTest("the top bar keeps the chosen game until its chooser signs out, and no name or status is cut", async () => {
  const server = await startServer({ settings: SHORT });
  const { token } = await jsonBot(server, "ada", undefined, { game: "zombies" });
  const page = await openPage(`${server.url}/#/editor?game=zombies&token=${token}`);
  await page.getByText("not submitted; your laptop plays").waitFor();
  for (const width of [1280, 1024, 390]) {
    await page.setViewportSize({ width, height: 720 });
    const cut = await page.locator(".draft-tools > *, .code-pane-foot .state").evaluateAll((all) =>
      all.flatMap((one) => {
        const { width, right } = one.getBoundingClientRect();
        const room = one.parentElement.getBoundingClientRect();
        Object.assign(one.style, { flex: "none", maxWidth: "none" });
        const needed = one.getBoundingClientRect().width;
        Object.assign(one.style, { flex: "", maxWidth: "" });
        return needed > width + 1 || right > room.right + 1 ? one.textContent : [];
      }),
    );
    expect(cut, `at ${width} px`).toEqual([]);
  }

  await page.setViewportSize({ width: 1280, height: 720 });
  await link(page, "Ladder").click();
  await page.getByRole("link", { name: "royale", exact: true }).click();
  await link(page, "Entrants").click();
  await page.reload();
  const targets = (...names) => Promise.all(names.map((name) => link(page, name).getAttribute("href")));
  expect(await targets("Editor", "My bot", "Ladder", "Play")).toEqual([
    "#/editor?game=zombies",
    "#/join?game=zombies",
    "#/ladder?game=royale",
    "#/play",
  ]);
  await button(page, "Sign out").click();
  await page.getByRole("dialog").getByRole("button", { name: "Sign out", exact: true }).click();
  expect(await targets("Join", "Ladder")).toEqual(["#/join", "#/ladder"]);
});

browserTest("what was pressed while the server was down asks for another try, which works", async () => {
  const proxy = await startProxy(await spawnServer());
  const page = await openPage(`${proxy.url}/#/join`);
  const name = page.getByLabel("Your name");
  await name.fill("ada");
  proxy.setDown(true);
  await name.press("Enter");
  await page.getByText("The server did not answer. Try again.").waitFor();
  proxy.setDown(false);
  await name.press("Enter");
  await link(page, "Editor").waitFor();
  expect(await page.getByText("did not answer").count()).toBe(0);
});
