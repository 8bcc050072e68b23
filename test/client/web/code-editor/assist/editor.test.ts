import { join } from "node:path";
import { expect } from "vitest";
import { browserTest, LAN_HOST, openPage } from "../../../../support/browser.ts";
import { scratch } from "../../../../support/cli.ts";
import { button, code, openEditor, write } from "../../../../support/editor.ts";
import { AUCTION } from "../../../../support/guide.ts";
import { startServer } from "../../../../support/server.ts";

const option = (page, name) => page.getByRole("option", { name });
const card = (page, text) => page.getByRole("tooltip").filter({ hasText: text });
const lines = (page) => code(page).locator(".cm-line").allTextContents();

/** A list ignores keys for its first moment, in case they were meant for the text. */
async function pressInList(page, name, key) {
  await page.getByRole("option", { name, selected: true }).waitFor();
  await page.waitForTimeout(100);
  await page.keyboard.press(key);
}

browserTest("TypeScript is completed and explained, and no key loses its meaning", async () => {
  const { page } = await openEditor();
  const { keyboard } = page;
  await write(page, "export default {\n  act(view, context) {\n    ");
  await keyboard.type("view.");
  await option(page, /^others ?Mouse\[\]/).waitFor();
  await keyboard.type("ot");
  await card(page, "The other mice.").waitFor();
  await pressInList(page, /^others/, "Enter");
  await keyboard.type("[0].x");
  // The member is whole, and a name may be meant as it stands.
  await pressInList(page, /^x/, "Enter");
  await keyboard.type("cont");
  await pressInList(page, /^context/, "Enter");
  await keyboard.type("cont");
  await pressInList(page, /^context/, "Tab");
  await keyboard.type(".debug(");
  await card(page, "Text, dots and lines").locator("b", { hasText: "note" }).waitFor();
  await keyboard.type('"view.") // view.');
  await card(page, "Text, dots and lines").waitFor({ state: "detached" });
  await keyboard.press("Enter");
  await keyboard.type("context.");
  await pressInList(page, /^budgetLeft/, "ArrowDown");
  await keyboard.press("ArrowUp");
  await keyboard.press("Enter");
  await keyboard.type('; return "SL');
  await pressInList(page, /^SLEEP/, "Enter");
  const typed = ["view.others[0].x", "cont", 'context.debug("view.") // view.', 'context.budgetLeft; return "SLEEP"'];
  expect((await lines(page)).slice(2).map((line) => line.trim())).toEqual(typed);

  await code(page).getByText("debug", { exact: true }).hover();
  await card(page, "debug(note: string | Debug): void").waitFor();
  await keyboard.press("End");
  await keyboard.type("; view.sc");
  await pressInList(page, /^score/, "ControlOrMeta+Enter");
  await page.getByRole("region", { name: "Report" }).getByRole("button").first().waitFor();
  expect((await lines(page)).at(-1)).toMatch(/view\.sc$/);
});

browserTest(
  "a phone on plain http types Python for a plug-in before the help arrives, and then taps a word to have it explained",
  async () => {
    const server = await startServer({ args: ["--plugin", join(scratch(AUCTION), "auction")] });
    const { token } = await server.post("entrants", { name: "ada" }, null);
    const page = await openPage(undefined, { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
    const isWorker = /assets\/worker/;
    await page.context().route(isWorker, (route) => route.abort());
    await page.goto(`${server.url.replace("127.0.0.1", LAN_HOST)}/#/editor?game=auction&token=${token}`);
    await page.getByLabel("Language").selectOption("python");
    await code(page).getByText("def", { exact: true }).waitFor();
    await write(page, "def act(view, context):\n    rivals = 1\n    ");
    await page.keyboard.type("riv");
    await option(page, "rivals").tap();
    await page.keyboard.type(' = view["');

    await page.context().unroute(isWorker);
    await option(page, /^prize/).tap();
    expect((await lines(page)).at(-1)).toBe('    rivals = view["prize"]');
    await code(page).getByText('"prize"').tap();
    await card(page, "prize: int").waitFor();
    await page.keyboard.press("Escape");
    await card(page, "prize: int").waitFor({ state: "detached" });
    await page.keyboard.press("F1");
    await card(page, "prize: int").waitFor();
    await button(page, "Versions").tap();
    await card(page, "prize: int").waitFor({ state: "detached" });
  },
);
