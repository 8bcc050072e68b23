import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandFor } from "../../../client/web/join/command.ts";
import { problemsOf } from "../../../client/web/workshop/problems.ts";
import { browserTest, LAN_HOST, openPage } from "../../support/browser.ts";
import { QUIET, startServer } from "../../support/server.ts";

const SHORT = { ...QUIET, rounds: 8, map: "small" };
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const code = (page) => page.getByRole("textbox", { name: "Your bot's code" });
const report = (page, text) => page.getByRole("region", { name: "Report" }).getByText(text).waitFor();

async function write(page, source) {
  await code(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

browserTest("a phone goes from the front page to watching its own bot, on plain http", async () => {
  const server = await startServer({ args: ["--join-code", "otter"], settings: SHORT });
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: "reduce" };
  const page = await openPage(server.url.replace("127.0.0.1", LAN_HOST), phone);
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await page.getByRole("link", { name: "Enter a bot" }).tap();
  await page.getByLabel("Your name").fill("Ada <b>");
  await page.getByLabel("Join code").fill("beaver");
  await button(page, "Join").tap();
  await page.getByText("That is not this event's join code.").waitFor();
  await page.getByLabel("Join code").fill("Otter");
  await button(page, "Join").tap();

  const command = await page.locator(".run > code").textContent();
  expect(command).toContain(`http://${LAN_HOST}:${new URL(server.url).port} `);
  expect((await server.get("me", /--token (\w+)$/.exec(command)[1])).name).toBe("Ada <b>");
  expect(await overflow()).toBe(0);

  await page.getByRole("link", { name: "Open the editor" }).tap();
  await page.getByRole("tabpanel", { name: "Rules" }).getByText("EAT").first().waitFor();
  await page.getByRole("tab", { name: "Sample turn" }).tap();
  await page.getByText("score: 0").first().waitFor();
  await page.getByLabel("Opponent").selectOption("planner");
  await button(page, "Play").tap();
  await report(page, /Your draft .* with no errors/);
  await page.locator(".trial .ending").waitFor();
  expect((await server.get("matches"))[0].players).toEqual(["Ada <b>", "planner"]);
  expect(await overflow()).toBe(0);
});

browserTest("errors have their lines, and neither they, a refresh nor an old version lose anything", async () => {
  const server = await startServer({ settings: SHORT });
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const page = await openPage(`${server.url}/#/editor?token=${token}`, { reducedMotion: "reduce" });
  const starter = await code(page).innerText();
  await button(page, "Submit").click();
  await report(page, "Version 1 is submitted");

  await write(page, "export default {\n  act() {\n    return 1 +* 2;\n  },\n};");
  await button(page, "Submit").click();
  await report(page, "Not submitted. Version 1 goes on playing.");
  await button(page, /^Line 3 /).click();
  for (const marked of [".cm-activeLine", ".cm-lintRange-error"]) {
    expect((await page.locator(marked).allTextContents()).join("")).toContain("return 1 +* 2;");
  }
  expect((await server.get("me", token)).bots).toMatchObject([{ game: "maze", version: 1, ready: true }]);

  const thrower =
    "export default {\n  act(view, { round }) {\n    console.log('at', round);\n    if (round >= 5) view.no.such;\n  },\n};";
  await write(page, thrower);
  await page.keyboard.press("ControlOrMeta+Enter");
  await button(page, /^Line 4 TypeError.* round 5, 3 times in all/).click();
  expect(await page.locator(".cm-activeLine").textContent()).toContain("view.no.such");
  await page.locator(".trial .round > b").getByText("5").waitFor();
  await page.getByRole("region", { name: "Log" }).getByText("at 7").waitFor();

  // The player beside the code must leave its keys to the editor.
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" // d 0 -");
  await page.reload();
  await code(page).getByText("// d 0 -").waitFor();
  await button(page, "Versions").click();
  await button(page, "Open version 1").click();
  await expect.poll(() => code(page).innerText(), { timeout: 30_000 }).toBe(starter);
  await button(page, "Versions").click();
  await button(page, "Open the draft set aside").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(`${thrower} // d 0 -`);
});

test("stops and invalid answers are problems too, and repeats are counted", () => {
  const stop = "the bot was stopped near line 9: it used up its budget of 3,000,000 steps.";
  const notes = [{ round: 1, seat: 0, log: "hello\nError: no\n    at line 2, in plan\n    at line 7, in act\n" }];
  expect(problemsOf(notes, [stop, "", "no such move", stop])).toEqual([
    { round: 0, line: 9, message: stop, times: 2 },
    { round: 1, line: 2, message: "Error: no", times: 1 },
    { round: 2, line: undefined, message: "no such move", times: 1 },
  ]);
});

test.each([
  ["ada", "ada"],
  ["Zoë O'Neil; SERVER", `"Zoë O'Neil; SERVER"`],
  ['-$(x) "`y`"', '"__(x) __y__"'],
])("the name %s is one harmless word in a command", (name, word) => {
  const command = commandFor("run SERVER --name NAME", { server: "http://a:1", name, token: "t" });
  expect(command).toBe(`run http://a:1 --name ${word} --token t`);
});
