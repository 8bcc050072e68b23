import { expect } from "vitest";
import { browserTest, LAN_HOST, openPage } from "../../../support/browser.ts";
import { jsonBot, ORGANISER, startServer, until } from "../../../support/server.ts";
import { cutNames, HOSTILE } from "../../../support/viewer.ts";

const SMALL = { viewport: { width: 640, height: 360 }, reducedMotion: "reduce" };

browserTest(
  "the projector shows a final through a restart, and until then no public page gives away its end",
  async () => {
    let server = await startServer({ args: ["--join-code", "otter"] });
    await jsonBot(server, HOSTILE, () => "SLEEP", { code: "otter" });
    const lan = server.url.replace("127.0.0.1", LAN_HOST);
    const audience = await openPage();
    const screen = await openPage(`${lan}/screen`, SMALL);
    await screen.getByText("Pair this screen").waitFor();
    await screen.goto(`${lan}/#token=${(await server.get("event")).screenToken}`);
    await screen.getByRole("img", { name: `QR code for ${server.url}/#/join` }).waitFor();
    await screen.getByText("otter").waitFor();
    await screen.getByText(HOSTILE).waitFor();

    await server.patch("event", { picks: false });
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
    await screen.getByRole("timer").getByText("Starts in").waitFor();
    expect(await cutNames(screen)).toEqual([]);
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

    // With slow answers, the ending falls in the middle of a poll, whose bracket is then out of date.
    await screen.route("**/api/entrants", (route) => setTimeout(() => route.continue().catch(() => {}), 2000));
    await screen.locator(".podium, .contest").first().waitFor();
    expect(await screen.locator(".contest").count()).toBe(0);

    for (const page of [screen, audience]) {
      expect(await page.locator('.podium [data-rank="1"] bdi').textContent()).toBe("greedy");
      expect(await page.locator('.podium [data-rank="2"] bdi').textContent()).toBe(HOSTILE);
    }
  },
);

browserTest(
  "the wall names each winner whole, under the console's message, and a dropped file leaves it be",
  async () => {
    const server = await startServer();
    const names = ["W".repeat(40), "Mouseketeers 2000", "ada"];
    const bots = await Promise.all(names.map((name) => jsonBot(server, name)));
    for (const name of names) await server.order({ players: [name], rounds: 1, deadlineMs: 600_000 });
    const screen = await openPage(`${server.url}/#/screen?token=${(await server.get("event")).screenToken}`, SMALL);
    await screen.locator(".wall-tile canvas").nth(5).waitFor();

    const desk = await openPage(`${server.url}/#/console?token=${ORGANISER}`);
    await desk.getByRole("button", { name: "Pin the wall" }).click();
    await desk.getByText("Message or countdown").click();
    await desk.getByLabel("Message", { exact: true }).fill(HOSTILE);
    for (const name of ["Put it up", "Start the countdown"]) await desk.getByRole("button", { name }).click();
    await screen.getByText(HOSTILE).waitFor();
    await screen
      .getByRole("timer")
      .getByText(/^4:\d\d$/)
      .waitFor();
    await desk.getByRole("button", { name: "Take down the message" }).click();
    await screen.getByText(HOSTILE).waitFor({ state: "detached" });

    const wasPrevented = await screen.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([""], "a.ringside"));
    !document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }`);
    expect([wasPrevented, screen.url()]).toEqual([true, `${server.url}/#/screen`]);

    bots[0].send({ id: (await bots[0].next("turn")).id, action: "SLEEP" });
    await screen.locator(".wall-verdict").getByText(names[0]).waitFor();
    expect(await cutNames(screen)).toEqual([]);
  },
);
