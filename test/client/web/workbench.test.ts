import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { browserTest, openPage } from "../../support/browser.ts";
import { SMALL, showsRound } from "../../support/viewer.ts";
import { sleeper, startMatch } from "../../support/workbench.ts";

const MAZE = ["maze", "--bot", "bot.mjs", "--bot", "greedy", "--rounds", "9", "--deadline", "60000", "--open"];

browserTest("match --open shows a match while it is played, in any tab, and after the command has ended", async () => {
  const match = startMatch(MAZE, {
    "bot.mjs": sleeper('debug("thinking in " + round); if (round === 5) await until("go")'),
  });
  const [address] = await match.waitFor(/http\S+/);
  const page = await openPage(address, SMALL);
  await showsRound(page, 5);
  await page.keyboard.press("ArrowLeft");
  await page.getByText("thinking in 4").waitFor();
  const second = await openPage(`${address}#/?round=7`, SMALL);
  await second.getByText("awaiting round 7").waitFor();
  expect(match.output.stdout).toBe("");

  match.save("go");
  await second.getByText("thinking in 7").waitFor();
  await match.waitFor(/until Ctrl-C.\nhttp/);
  expect(match.output.stdout).toMatch(/^maze: .* after 9 rounds/);
  match.child.kill("SIGINT");
  await match.done;
  await page.keyboard.press("ArrowLeft");
  await page.getByText("thinking in 3").waitFor();
});

browserTest(
  "with --watch, the tab keeps its place, says what a save changed, and outlasts a syntax error",
  async () => {
    const match = startMatch([...MAZE, "--watch"], { "bot.mjs": sleeper('debug("old in " + round)') });
    const [address] = await match.waitFor(/http\S+/);
    const page = await openPage(`${address}#/?round=5`, SMALL);
    await page.getByText("old in 5").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.getByLabel("Speed").selectOption("4");
    await page.keyboard.press("+");

    match.save("bot.mjs", sleeper('debug("new in " + round); if (round === 2) return "EAT"'));
    await page.getByText("new in 6").waitFor();
    await page.locator('.board[data-zoomed="true"]').waitFor();
    await page.getByText('Play first differs in round 2: bot plays "EAT" in place of "SLEEP".').waitFor();
    await page.getByRole("button", { name: "Go to round 2" }).click();
    await page.getByText("new in 2").waitFor();
    expect(await page.getByLabel("Speed").inputValue()).toBe("4");

    match.save("bot.mjs", "export default <b>");
    await page.getByRole("alert").getByText("SyntaxError").waitFor();
    await page.waitForURL(/round=2/);
    await page.reload();
    await page.getByRole("alert").getByText("SyntaxError").waitFor();
    await page.getByText("new in 2").waitFor();
    match.child.kill("SIGINT");
    await page.getByText("The command has ended").waitFor();
  },
);

test("the match is told only at the secret path", async () => {
  const [address] = await startMatch(["maze", "--bot", "greedy", "--rounds", "2", "--open"]).waitFor(/http\S+/);
  const { origin, hostname } = new URL(address);
  expect([hostname, (await fetch(origin)).status]).toEqual(["127.0.0.1", 404]);
  await expect(once(new WebSocket(origin), "message")).rejects.toThrow("400");
  const [list] = await once(new WebSocket(address), "message");
  expect(JSON.parse(list)[0]).toMatchObject({ type: "start", header: { players: ["greedy"] } });
});
