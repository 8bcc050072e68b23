import { expect } from "vitest";
import { browserTest, LAN_HOST, openPage } from "../../support/browser.ts";
import { startProxy } from "../../support/proxy.ts";
import { jsonBot, startServer, until } from "../../support/server.ts";
import { colorsOnBoard, HOSTILE, SMALL, showsRound } from "../../support/viewer.ts";

/** A match in which the bot named `HOSTILE` sleeps, and lets rounds be played only as far as the test says. */
async function heldMatch(server, terms = {}) {
  const bot = await jsonBot(server, HOSTILE);
  const id = await server.order({ players: [HOSTILE, "random"], seed: 1, tickMs: 40, deadlineMs: 600_000, ...terms });
  let round = 0;
  async function playTo(rounds) {
    for (; round < rounds; round++) {
      const { id } = await bot.next("turn");
      const debug = { text: `${HOSTILE} in ${round}`, dots: [{ at: [0, 0], color: "#ff00ff" }] };
      bot.send({ id, action: round === 3 ? "FLY" : null, debug });
    }
    await until(async () => (await server.get(`matches/${id}`)).round === rounds);
  }
  return { id, playTo, token: bot.token };
}

browserTest("a spectator joins late, rewinds, returns, and rides out a dropped connection", async () => {
  const server = await startServer();
  const match = await heldMatch(server, { players: [HOSTILE, "greedy"], rounds: 50 });
  await match.playTo(20);
  const link = await startProxy(server);
  const page = await openPage(`http://${LAN_HOST}:${link.port}/event/`, SMALL);
  expect(await page.evaluate("isSecureContext")).toBe(false);

  await page.getByRole("link", { name: HOSTILE }).click();
  await page.getByRole("slider").waitFor();
  await showsRound(page, 20);
  expect(await page.locator(".mode").innerText()).toBe("LIVE");
  await page.keyboard.press("Space");
  await page.getByText("gave an invalid answer").click();
  await showsRound(page, 3);

  await page.keyboard.press("Home");
  await match.playTo(25);
  await showsRound(page, 0);
  await page.getByRole("button", { name: "Back to live" }).click();
  await showsRound(page, 25);

  link.setDown(true);
  await page.getByText("Reconnecting").waitFor();
  await match.playTo(40);
  link.setDown(false);
  await showsRound(page, 40);
  expect(await page.getByText("Reconnecting").count()).toBe(0);

  await match.playTo(50);
  const { result } = await server.finished(match.id);
  await page.locator(".verdict").getByText("greedy").waitFor();
  expect(await page.locator(".score").allInnerTexts()).toEqual(result.players.map(({ score }) => `${score}`));
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Shift+ArrowLeft");
  await showsRound(page, 30);
  await page.locator(".score").first().waitFor();

  await page.waitForURL(/\?round=30$/);
  await page.reload();
  await showsRound(page, 30);
  expect(await page.locator(".card-name bdi").allInnerTexts()).toEqual([HOSTILE, "greedy"]);
  expect(await page.locator(".player img").count()).toBe(0);
  expect(link.strays).toEqual([]);
});

browserTest(
  "a bot's owner sees its notes and receipts, and a stranger with a stale token only the receipts",
  async () => {
    const server = await startServer();
    const match = await heldMatch(server);
    await match.playTo(6);

    const page = await openPage(`${server.url}/#/matches/${match.id}?round=3&token=${match.token}`, SMALL);
    await page.getByText(`${HOSTILE} in 3`).waitFor();
    expect(page.url()).not.toContain(match.token);
    expect(await page.locator(".card").first().innerText()).toContain("you");
    const details = await page.getByLabel("Details").innerText();
    expect(details).toMatch(/of 600,\d{3} ms · invalid\n+action is "FLY"/);
    expect(details).toContain(`ringside replay debug maze-${match.id}.ringside --seat 0 --round 3 BOT`);
    await until(async () => (await colorsOnBoard(page, ["#ff00ff"]))[0] > 0);
    expect(await page.locator(".player img").count()).toBe(0);

    await page.evaluate(() => localStorage.setItem("ringside token /", "from-an-earlier-event"));
    await page.goto("about:blank");
    await page.goto(`${server.url}/#/matches/${match.id}?round=4`);
    await page.waitForFunction(() => localStorage.length === 0);
    await showsRound(page, 4);
    await page.getByRole("button", { name: "Details" }).click();
    await page.getByText("in time").waitFor();
    expect(await page.locator(".note").count()).toBe(0);

    await page.goto(`${server.url}/#/matches/nothing`);
    await page
      .getByRole("alert")
      .getByText(/There is no (such )?match/)
      .waitFor();
  },
);

browserTest("a delayed match says so, and follows a restart of the server", async () => {
  const server = await startServer();
  const terms = { players: ["random", "random"], rounds: 100_000, audience: "delayed", delayRounds: 5 };
  await server.patch("event", { paused: true });
  const id = await server.order({ ...terms, seed: 1, tickMs: 3_600_000 });
  const page = await openPage(`${server.url}/#/matches/${id}`, SMALL);
  await page.getByText("versus").waitFor();
  await server.patch("event", { paused: false });
  await page.getByText("shown 5 rounds behind").waitFor();
  await server.patch(`matches/${id}`, { tickMs: 40 });
  await page.locator(".mode").getByText("delayed").waitFor();
  await server.patch(`matches/${id}`, { paused: true });

  await server.kill();
  await page.getByText("Reconnecting").waitFor();
  const restarted = await server.restart();
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
  await restarted.post(`matches/${id}/void`, { reason: "Enough." });
  await page.getByText("Called off").waitFor();
});

browserTest(
  "a link opens a round that is far ahead of the room, and waits for one that is not played yet",
  async () => {
    const server = await startServer();
    const match = await heldMatch(server, { tickMs: 0, rounds: 400 });
    await match.playTo(290);
    const link = (round) => `${server.url}/#/matches/${match.id}?round=${round}`;
    const page = await openPage(link(280), SMALL);
    await showsRound(page, 280);
    expect(page.url()).toBe(link(280));

    await page.goto(link(300));
    await page.getByText("awaiting round 300").waitFor();
    await match.playTo(310);
    await showsRound(page, 300);
    await page.goto(link(999));
    await server.post(`matches/${match.id}/void`, { reason: "Enough." });
    await page.getByText("has no round 999").waitFor();
    await showsRound(page, 310);
    expect(page.url()).toBe(link(999));
  },
);
