import { expect } from "vitest";
import { browserTest, openPage } from "../../../support/browser.ts";
import { ORGANISER, startServer, until } from "../../../support/server.ts";

browserTest(
  "the console shows what a ruling undoes and takes it back, and the room sees rulings and forfeits",
  async () => {
    const server = await startServer();
    await server.patch("event", { noShowMs: 0 });
    await server.post("roster", { csv: "name\nghost" });
    const { id } = await server.post("tournaments", {
      ...{
        name: "Cup",
        game: "maze",
        format: "single-elimination",
        bestOf: 1,
        rounds: 60,
        map: "small",
        tickMs: 0,
        seed: "1",
      },
      ...{ entrants: ["planner", "greedy", "random", "ghost"], seeding: "listed", waitForGo: true },
    });
    for (const stage of [0, 1]) {
      await until(async () => (await server.get(`tournaments/${id}`)).heldStage === stage);
      await server.post(`tournaments/${id}/go`);
    }
    const played = await server.tournamentFinished(id);

    const page = await openPage(`${server.url}/#token=${ORGANISER}`);
    await page.getByRole("navigation", { name: "Console" }).getByRole("link", { name: "Matches" }).click();
    const semi = page.getByRole("listitem").filter({ hasText: /random.*Cup. · Semi-finals, match 1/ });
    const effects = page.getByLabel("What will happen");
    async function confirm(name) {
      await page.getByLabel("Reason").fill("A test.");
      await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }
    await semi.getByRole("button", { name: "Overturn…" }).click();
    await effects.getByText(/random. wins/).waitFor();
    expect(await effects.textContent()).toMatch(
      /No longer countsFinal, match 1.*after your go: .Final.*no longer champion/,
    );
    await confirm("Overturn");

    const room = await openPage(`${server.url}/#/tournaments/${id}`);
    await room.locator(".slot", { hasText: "random" }).getByText("by ruling").waitFor();
    await room.locator(".slot", { hasText: "ghost" }).getByText("forfeit").waitFor();
    await room.goto(`${server.url}/#/`);
    await room.locator(".tile", { hasText: "random" }).getByText("overturned").waitFor();
    await room.locator(".tile-seat", { hasText: "ghost" }).getByText("forfeited").click();
    await room.getByText(/ghost. forfeited/).waitFor();

    await semi.getByRole("button", { name: "Undo…" }).click();
    await effects.getByText("Counts again").waitFor();
    await confirm("Undo");
    expect(await server.get(`tournaments/${id}`)).toEqual(played);
    await page.getByRole("link", { name: "Rulings" }).click();
    await page.getByRole("row", { name: /Overturned.*Semi-finals, match 1.*random. wins/ }).waitFor();
  },
);
