import { expect, test } from "vitest";
import { problemsOf } from "../../../../client/web/code-editor/problems.ts";
import { commandFor } from "../../../../client/web/join/command.ts";
import { browserTest, LAN_HOST, openPage } from "../../../support/browser.ts";
import {
  button,
  code,
  downloaded,
  nameFile,
  openEditor,
  report,
  SHORT,
  tab,
  tabs,
  write,
} from "../../../support/editor.ts";
import { ORGANISER, startServer } from "../../../support/server.ts";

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

  await page.getByText("Or hand in the whole folder").waitFor();
  const [command, handIn] = await page.locator(".run > code").allTextContents();
  expect(handIn).toMatch(/^node ringside.mjs submit http:\S+ \. --name "Ada <b>" --game maze --token \w+$/);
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
  const { server, token, page } = await openEditor();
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
  await code(page).getByText("// d 0 -").waitFor();
  expect(await downloaded(page)).toEqual({ name: "bot.ts", bytes: Buffer.from(`${thrower} // d 0 -`) });
});

browserTest("a contestant picks Python, plays and submits, and what was typed before is set aside", async () => {
  const { server, token, page } = await openEditor();
  const language = page.getByLabel("Language");
  expect(await language.locator("option").allTextContents()).toEqual(["TypeScript", "Python", "C, Rust, Go…"]);
  await write(page, "// my first try");
  await language.selectOption("Python");
  await code(page).getByText("import ringside").waitFor();
  expect(await tabs(page).allTextContents()).toEqual(["bot.py"]);
  await page.getByText("Helpers, in TypeScript").waitFor();

  await button(page, "Play").click();
  await report(page, /Your draft .* with no errors/);
  await button(page, "Submit").click();
  await report(page, "Version 1 is submitted");
  expect(await server.get("me/maze/versions/1", token)).toMatchObject({ language: "python", entry: "bot.py" });

  await write(page, "if True:");
  await page.keyboard.press("Enter");
  await page.keyboard.type("pass");
  expect(String((await downloaded(page)).bytes)).toBe("if True:\n    pass");
  await button(page, "Versions").click();
  await button(page, "Open the draft set aside").click();
  await code(page).getByText("// my first try").waitFor();
  expect(await language.inputValue()).toBe("typescript");
  await page.getByRole("link", { name: "My bot" }).click();
  await page.getByText("Version 1 plays for you: Python").waitFor();
});

browserTest("an error in a second file leads to its file, line and round, however much the bot logs", async () => {
  const { page } = await openEditor();
  const chatter = 'console.log("x".repeat(9000));';
  await write(
    page,
    `import { plan } from "./lib/plan.ts";\nexport default { act(_, { round }) { ${chatter} return plan(round); } };`,
  );
  await nameFile(page, "New file", "lib/plan.ts");
  await tab(page, "lib/plan.ts").waitFor();
  await write(
    page,
    'export function plan(round) {\n  if (round === 6) throw "a string";\n  if (round === 3) throw new Error("first\\nsecond");\n}',
  );
  await tab(page, "bot.ts").click();
  await button(page, "Play").click();
  await report(page, /Your draft .* with 2 problems/);
  await button(page, /a string.* round 6/).waitFor();
  await button(page, /^lib\/plan.ts \d problem/).waitFor();

  const problem = button(page, /^lib\/plan.ts, line 3 /);
  expect(await problem.innerText()).toContain("Error: first\nsecond");
  await problem.click();
  await page.locator(".cm-activeLine").getByText("first").waitFor();
  await page.locator(".trial .round > b").getByText("3").waitFor();
  await button(page, "Details").click();
  const details = page.getByRole("region", { name: "Details" });
  await details.getByText("lib/plan.ts, line 3: Error: first second").waitFor();
  await details.getByText(/% of its budget/).waitFor();
});

browserTest("all of a refusal's problems are listed, and what is no bot is not sent", async () => {
  const { page } = await openEditor();
  const sent = [];
  const problems = [2, 4].map((line) => ({ message: `cannot find symbol\n  symbol: v${line}`, file: "bot.ts", line }));
  // Only Java's compiler finds several at once, and it takes seconds.
  await page.route(
    "**/trials",
    (route) => sent.push(route) && route.fulfill({ status: 400, json: { error: "No.", problems } }),
  );
  await nameFile(page, "Rename", "bot.txt");
  await button(page, "Play").click();
  await report(page, "There is no file to start from");
  await nameFile(page, "Rename", "Bot.java");
  await button(page, "Play").click();
  await report(page, "This server does not take Java.");
  expect(sent).toEqual([]);

  await nameFile(page, "Rename", "src/bot.ts");
  await button(page, "Play").click();
  await button(page, "src/bot.ts 2 problems").waitFor();
  await button(page, /^Line 4 cannot find symbol symbol: v4/).click();
  await page.locator(".cm-activeLine").getByText("Called once a round").waitFor();
});

browserTest("the organiser scales the budget, and a match's page says so", async () => {
  const server = await startServer({ settings: SHORT });
  const page = await openPage(`${server.url}/#/console?tab=settings&token=${ORGANISER}`);
  await page.getByLabel("Budget factor").fill("2.5");
  await button(page, "Save the settings").click();
  await page.getByText("Saved.").waitFor();
  await page.goto(`${server.url}/#/matches/${await server.order({ players: ["greedy", "random"] })}`);
  await page.getByRole("heading", { name: "budget ×2.5" }).waitFor();
});

test("a stop is listed once, an invalid answer is a problem too, and repeats are counted", () => {
  const stop = { message: "it used up its budget", file: "bot.py", line: 9 };
  const thrown = { message: "KeyError: 7", file: "plan.py", line: 9 };
  const notes = [
    { round: 0, seat: 0, error: stop },
    { round: 1, seat: 0, log: "Error: only printed\n    at line 2, in plan\n" },
    { round: 2, seat: 0, error: thrown },
    { round: 3, seat: 0, error: stop },
  ];
  const stopped = { status: "late", fault: "the bot was stopped at line 9: it used up its budget." };
  const receipts = [stopped, { status: "ok", fault: "" }, { status: "invalid", fault: "no such move" }, stopped];
  expect(problemsOf(notes, [...receipts, { status: "late", fault: "no answer came" }])).toEqual([
    { ...stop, round: 0, times: 2 },
    { ...thrown, round: 2, times: 1 },
    { message: "no such move", round: 2, times: 1 },
    { message: "no answer came", round: 4, times: 1 },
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
