import { readFileSync } from "node:fs";
import { setImmediate as breathe } from "node:timers/promises";
import { expect, test } from "vitest";
import { ServerClock } from "../../../client/web/due/server-clock.ts";
import { formatTimeLeft, standingOf } from "../../../client/web/due/words.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { button, code } from "../../support/editor.ts";
import { jsonBot, ORGANISER, startServer } from "../../support/server.ts";

test.for([
  [999, "0 s"],
  [309_000, "5 min 09 s"],
  [3_600_000, "1 h 00 min"],
  [86_399_999, "23 h 59 min"],
  [100_800_000, "1 day 4 h"],
])("%i ms are %s", ([ms, words]) => expect(formatTimeLeft(ms)).toBe(words));

test.for([
  [{ counts: { version: 2 }, bot: "submitted" }, true, "good", "Your version 2 counts."],
  [{ counts: { version: 2 }, bot: "remote" }, true, "warning", "not your connected bot"],
  [{ counts: { version: 2 }, late: 1 }, false, "warning", "1 later version came after"],
  [{ late: 2 }, false, "bad", "No version of yours came in time."],
  [{ bot: "remote" }, true, "bad", "A connected bot does not count."],
  [{ bot: "remote" }, false, "bad", "You handed nothing in."],
  [{ bot: null }, true, "warning", "nothing in yet"],
])("an entrant with %j is told where it stands", ([handIn, isOpen, tone, words]) => {
  expect(standingOf({ counts: null, late: 0, ...handIn }, isOpen)).toEqual([tone, expect.stringContaining(words)]);
});

test("the server's clock is asked again after a failure or a sleep, and not otherwise", async () => {
  const times = { steady: 0, wall: 5e12, server: 1e12 };
  let asked = 0;
  const ask = async () => (asked++ === 0 ? Promise.reject(new Error("away")) : new Date(times.server).toISOString());
  const clock = new ServerClock(ask, { steady: () => times.steady, wall: () => times.wall });
  async function readAfter(ms, clocks = Object.keys(times)) {
    for (const name of clocks) times[name] += ms;
    clock.now();
    await breathe();
    return [clock.now() - times.server, asked];
  }
  expect(await readAfter(0)).toEqual([Number.NaN, 1]);
  expect(await readAfter(5000)).toEqual([0, 2]);
  expect(await readAfter(60_000)).toEqual([0, 2]);
  expect(await readAfter(3_600_000, ["wall", "server"])).toEqual([0, 3]);
});

const BERLIN = { timezoneId: "Europe/Berlin", locale: "en-GB" };
const BOT = 'export default { act: () => "UP" }; // <b>mine</b>';

browserTest("a due date and an extension reach an entrant in its own zone, whatever its clock says", async () => {
  const server = await startServer();
  const { token } = await jsonBot(server, "ada", () => "UP");
  const organiser = await openPage(`${server.url}/#/console?tab=hand-ins&token=${ORGANISER}`, BERLIN);
  const ada = await openPage(undefined, { timezoneId: "Asia/Tokyo", locale: "en-GB" });
  await ada.clock.setSystemTime("3005-01-01");
  await ada.goto(`${server.url}/#/editor?token=${token}`);
  const bar = (text) => ada.getByRole("complementary", { name: "Due date" }).filter({ hasText: text }).waitFor();
  async function answer(opener, typed, verb) {
    await button(organiser, opener).click();
    await organiser.getByLabel("are due at").fill(typed);
    await button(organiser, verb).click();
  }

  await answer("Set a due date…", "2020-07-01T18:00", "Save the due date");
  await bar(/Hand-ins closed on .*2 Jul 2020.*1:00 Japan Standard Time/);
  expect((await server.get("event")).dueAt).toBe("2020-07-01T16:00:00.000Z");
  ada.on("dialog", (dialog) => dialog.accept());
  await code(ada).waitFor();
  await button(ada, "Submit").click();
  await ada.getByText(/were due at .*1:00 GMT\+9, so this one is too late/).waitFor();

  await answer("Extension…", "2999-01-01T12:00", "Save the extension");
  await bar(/Your extension ends in \d+ days .*20:00 Japan Standard Time.*A connected bot does not count/);
  // A trial that is never answered holds up no hand-in.
  await ada.route("**/trials", () => {});
  await button(ada, "Play").click();
  await button(ada, "Submit").click();
  await bar(/Your version 1 counts\.$/);

  await server.patch("event", { game: "royale" });
  await organiser
    .getByRole("listitem")
    .filter({ hasText: /ada.*no hand-in.*Has handed in for maze/ })
    .waitFor();
  await ada.goto(`${server.url}/#/editor?game=maze`);
  await bar("This is maze, but the event's game is royale.");

  await organiser.getByRole("link", { name: "New tournament" }).click();
  await organiser.getByLabel("It starts").selectOption("At a time");
  expect(await organiser.getByLabel("Starts at").inputValue()).toBe("");
});

browserTest("the organiser reads a hand-in, and sets a tournament that a stranger sees come and start", async () => {
  const server = await startServer();
  for (const name of ["a/b & c?", "bo"]) {
    const { token } = await server.post("entrants", { name }, null);
    await server.post("me/maze/versions", { files: { "bot.ts": BOT, "net.bin": { base64: "AAEC" } } }, token);
  }
  const page = await openPage(`${server.url}/#/console?tab=hand-ins&token=${ORGANISER}`, BERLIN);
  await page.getByRole("link", { name: "Read" }).first().click();
  const text = page.getByLabel("The bot's code");
  await text.press("x");
  expect(await text.innerText()).toBe(BOT);
  await button(page, "net.bin").click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save this file").click()]);
  expect([saved.suggestedFilename(), ...readFileSync(await saved.path())]).toEqual(["net.bin", 0, 1, 2]);
  await page.getByRole("link", { name: "Next" }).click();
  await page.getByRole("heading", { name: "bo" }).waitFor();

  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Week 1");
  await page.getByLabel("It starts").selectOption("At a time");
  await page.getByLabel("Starts at").fill("2999-01-01T12:00");
  await button(page, "Schedule the tournament").click();
  const stranger = await openPage(server.url, { timezoneId: "UTC", locale: "en-GB" });
  await stranger.getByRole("link", { name: /Week 1.*11:00 UTC/ }).click();
  await stranger.getByText(/It starts in \d+ days/).waitFor();
  await button(page, "Start now…").click();
  await button(page, "Start now").click();
  await stranger.getByRole("link", { name: "Bracket" }).waitFor();
});
