import { expect } from "vitest";
import { browserTest, LAN_HOST, openPage } from "../../support/browser.ts";
import { jsonBot, startServer, until } from "../../support/server.ts";

const HOSTILE = "<img src=x onerror=alert(1)>";

browserTest(
  "the projector shows a final through a restart, and until then no public page gives away its end",
  async () => {
    let server = await startServer({ args: ["--join-code", "otter"] });
    await jsonBot(server, HOSTILE, () => "SLEEP", { code: "otter" });
    const lan = server.url.replace("127.0.0.1", LAN_HOST);
    const audience = await openPage();
    const screen = await openPage(`${lan}/screen`, { viewport: { width: 640, height: 360 }, reducedMotion: "reduce" });
    await screen.getByText("Pair this screen").waitFor();
    await screen.goto(`${lan}/#token=${(await server.get("event")).screenToken}`);
    await screen.getByRole("img", { name: `QR code for ${server.url}/#/join` }).waitFor();
    await screen.getByText("otter").waitFor();
    await screen.getByText(HOSTILE).waitFor();

    const final = {
      game: "maze",
      format: "single-elimination",
      bestOf: 1,
      rounds: 12,
      tickMs: 0,
      options: { rice: 90 },
    };
    const { id } = await server.post("tournaments", { ...final, entrants: [HOSTILE, "greedy"] });
    await audience.goto(`${lan}/#/tournaments/${id}`);
    const match = await until(async () => (await server.get("screen")).due.find(({ status }) => status === "finished"));
    await audience.locator('.contest[data-status="live"]').waitFor();
    await server.kill();
    await screen.getByText("Reconnecting").waitFor();
    server = await server.restart();

    await screen.locator(".arena").waitFor();
    await audience.locator('.contest[data-status="live"]').waitFor();
    expect(await audience.locator('.podium, [data-outcome="won"]').count()).toBe(0);
    expect(await screen.locator(".podium, .contest").count()).toBe(0);
    await screen.locator(".verdict").getByText("greedy").waitFor();
    expect(await server.get(`matches/${match.id}`, null)).not.toHaveProperty("result");

    for (const page of [screen, audience]) {
      expect(await page.locator('.podium [data-rank="1"] bdi').textContent()).toBe("greedy");
      expect(await page.locator('.podium [data-rank="2"] bdi').textContent()).toBe(HOSTILE);
    }
  },
);
