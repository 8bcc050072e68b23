import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, heldRequest, LAN_HOST, openPage } from "../../../support/browser.ts";
import { quietFolder } from "../../../support/data.ts";
import { jsonBot, ORGANISER, startServer, until } from "../../../support/server.ts";
import { HOSTILE } from "../../../support/viewer.ts";

/** The release let this name in. */
const DOTS = "INSERT INTO entrants (name, name_key) VALUES ('..', '..')";

async function openConsole(server) {
  const lan = server.url.replace("127.0.0.1", LAN_HOST);
  const page = await openPage();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${lan}/#token=${ORGANISER}`);
  await page.waitForURL(`${lan}/#/console`);
  const tab = (name) => page.getByRole("navigation", { name: "Console" }).getByRole("link", { name }).click();
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  return { page, lan, asked, tab, press, dialog: page.getByRole("dialog") };
}

browserTest("the console runs a tournament to its podium over plain http, and mends it after a ruling", async () => {
  const server = await startServer();
  await jsonBot(server, HOSTILE, () => "EAT");
  await jsonBot(server, "نور", () => "SLEEP");
  const { page, asked, tab, press, dialog } = await openConsole(server);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await tab("New tournament");
  await page.getByLabel("Name", { exact: true }).fill("Cup");
  await page.getByLabel("Who plays").selectOption("chosen");
  await page.getByRole("alert").getByText("A tournament takes 2 to 1024 entrants, not 0.").waitFor();
  await press("Add all who are ready");
  await press("planner");
  await page.getByLabel("Seeding").selectOption("listed");
  await page.getByLabel("Best of").fill("1");
  await page.getByLabel("Rounds", { exact: true }).fill("30");
  await page.getByLabel("Pace (ms a round)").fill("0");
  await page.getByLabel("Wait for my go").check();
  await page.getByLabel("The plan").getByText("1 series, 1 bye").waitFor();
  await press("Start the tournament");
  await press("Go: Semi-finals");
  await press("Go: Final");
  await page.getByLabel("Earlier tournaments").getByText("finished").waitFor();
  const [{ id }] = await server.get("tournaments");
  expect((await server.get(`tournaments/${id}`)).standings[0].name).toBe("planner");

  await tab("Matches");
  await press("Overturn…", page.getByRole("listitem").filter({ hasText: HOSTILE }));
  await dialog.getByLabel("Reason").fill("A house bot cannot win.");
  await press("Overturn", dialog);
  await tab("Rulings");
  await page.getByRole("row", { name: /Overturned.*A house bot cannot win/ }).waitFor();

  await tab("Now");
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByText("Standings as CSV").click()]);
  expect(readFileSync(await saved.path(), "utf8")).toContain(`1,${HOSTILE},`);
  await page.getByRole("link", { name: "Cup" }).click();
  expect(await page.locator('.podium [data-rank="1"] bdi').textContent()).toBe(HOSTILE);
  expect(await page.locator('img[src="x"]').count()).toBe(0);
  expect(asked.filter((url) => url.split("#")[0].includes(ORGANISER))).toEqual([]);
});

browserTest("the console looks after entrants and settings, and refreshes never wipe what is typed", async () => {
  const server = await startServer({ data: quietFolder(DOTS) });
  await server.post("roster", { csv: "Zoë" });
  const { page, tab, press, dialog } = await openConsole(server);
  const row = (name) => page.getByRole("listitem").filter({ has: page.getByText(name, { exact: true }) });

  await tab("Entrants");
  await press("Rename…", row(".."));
  await dialog.getByLabel("New name").fill("zoë");
  await server.post("entrants", { name: "late" });
  await row("late").waitFor();
  await press("Rename", dialog);
  await dialog.getByText('The name "zoë" is taken.').waitFor();
  await dialog.getByLabel("New name").fill("Dots");
  await press("Rename", dialog);
  await press("New token…", row("Dots"));
  await press("Issue a new token", dialog);
  const token = await dialog.getByLabel("Token, for --token").inputValue();
  expect((await server.get("me", token)).name).toBe("Dots");
  await press("Close", dialog);
  await press("Remove…", row("late"));
  await press("Remove", dialog);
  await row("late").waitFor({ state: "detached" });

  await tab("Settings");
  await page.getByLabel("Game").selectOption("zombies");
  await page.getByLabel("Deadline").fill("300");
  await page.getByLabel("Penalty").selectOption("forgive");
  await page.getByLabel("A map file").setInputFiles("test/fixtures/zombies/maps/brawl.xml");
  await page.getByLabel("A bot that does not come").selectOption("wait");
  await press("Pause all");
  await page.getByText("The organiser paused play.").waitFor();
  await press("Save the settings");
  await page.getByText("Saved.").waitFor();
  expect(await server.get("event")).toMatchObject({
    ...{ game: "zombies", deadlineMs: 300, rounds: null, options: { penalty: "forgive" }, map: "brawl.xml" },
    ...{ noShow: "wait", paused: true },
  });

  await tab("Help board");
  await page.getByRole("row", { name: /Zoë not connected/ }).waitFor();
});

browserTest("the console asks for its token, rules on a match, and shares its browser with the projector", async () => {
  const server = await startServer();
  const page = await openPage(`${server.url}/#/console`);
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const { screenToken } = await server.get("event");
  await page.getByLabel("The organiser's token").fill(screenToken);
  await press("Sign in");
  await page.getByText("That is not the organiser's token.").waitFor();
  await page.getByLabel("The organiser's token").fill(ORGANISER);
  await press("Sign in");

  await page.getByRole("link", { name: "New match" }).click();
  await press("random");
  await press("greedy");
  await press("Start the match");
  await press("Pause");
  await page.getByRole("button", { name: "Resume", exact: true }).waitFor();
  const [{ id, round }] = await server.get("matches?status=running");
  await press("Step");
  await until(async () => (await server.get(`matches/${id}`)).round > round);
  await page.getByLabel("Pace of this match").selectOption("600");
  await until(async () => (await server.get(`matches/${id}`)).pace.tickMs === 600);
  await press("Void…");
  await page.getByLabel("Reason").fill("Wrong bots.");
  await press("Void");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await server.get(`matches/${id}`)).toMatchObject({ status: "void", ruling: "Wrong bots." });

  // The server counts only the projector's own token as a projector.
  const screen = await page.context().newPage();
  await screen.goto(`${server.url}/screen`);
  await until(async () => (await server.get("screen")).present);
  await screen.goto(`${server.url}/#token=${screenToken}`);
  await screen.waitForURL(/#\/screen$/);
  await screen.getByText("Join at").waitFor();
  await page.reload();
  await page.getByLabel("Projector").getByText("on", { exact: true }).waitFor();
});

browserTest("what is chosen while an earlier request is on its way is sent after it", async () => {
  const server = await startServer();
  const id = await server.order({ players: ["random", "greedy"], tickMs: 3_600_000 });
  await server.patch(`matches/${id}`, { paused: true });
  const { page, press } = await openConsole(server);
  const step = await heldRequest(page, `**/matches/${id}/step`, () => press("Step"));
  await page.getByLabel("Pace of this match").selectOption("0");
  await step.continue();
  await until(async () => (await server.get(`matches/${id}`)).pace.tickMs === 0);
  expect((await server.get(`matches/${id}`)).pace.paused).toBe(true);
});

browserTest("the console goes on without absent bots, even while a later stage waits for its go", async () => {
  const server = await startServer();
  await server.post("roster", { csv: "ada\nbo\ncy" });
  await server.post("tournaments", {
    game: "maze",
    format: "round-robin",
    entrants: ["ada", "bo", "cy"],
    waitForGo: true,
  });
  const { page, press, dialog } = await openConsole(server);
  await page.getByText("Not ready (3):").waitFor();
  await page.getByRole("button", { name: "Go: Round 1" }).dblclick();
  await page.getByRole("button", { name: "Go early: Round 2" }).waitFor();
  await press("Go on without them…");
  await press("Go on", dialog);
  await page.getByRole("button", { name: "Go: Round 2" }).waitFor();
  expect((await server.get("matches?purpose=tournament"))[0].result.reason).toBe("forfeit");
});

browserTest("the console shows a roster's names before it enters them", async () => {
  const server = await startServer();
  await server.post("roster", { csv: "Ada Eins\nBo Zwei\nCy Drei" });
  await server.patch("entrants/Ada%20Eins", { name: "Ada" });
  for (const name of ["Bo%20Zwei", "Cy%20Drei"]) await server.request("DELETE", `entrants/${name}`);
  const { page, tab, press, dialog } = await openConsole(server);
  const upload = (buffer) =>
    page.getByLabel("Upload a roster").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
  const box = (name) => dialog.getByRole("checkbox", { name, exact: true });

  await tab("Entrants");
  await upload(Buffer.from("name\nZoë\n", "latin1"));
  await page.getByText('The roster is not UTF-8 text: save it as "CSV UTF-8".').waitFor();
  const rows = ["Nachname;Vorname;Nr", "Eins;Ada;1", "Zwei;Bo;2", "Drei;Cy;3", "Vier;Zoë;4", "Gast;Ein;5", "..;;6"];
  await upload(Buffer.from(`\uFEFF${rows.join("\r\n")}`, "utf16le"));
  await dialog.getByText("Tick the column that has the names.").waitFor();
  await dialog.getByLabel("Heading").selectOption("1");
  await box("Vorname").check();
  await box("Nachname").check();
  await box("Ein Gast").uncheck();
  await box("Cy Drei").check();
  await dialog.getByText('It was renamed to "Ada".').waitFor();
  expect([await box("Bo Zwei").isChecked(), await box("..").isDisabled()]).toEqual([false, true]);
  expect(await server.get("entrants")).toHaveLength(1);
  await press("Enter 2 names", dialog);
  await page.getByText("Added 2:").waitFor();

  const [saved] = await Promise.all([page.waitForEvent("download"), press("Entrants as CSV")]);
  expect(readFileSync(await saved.path(), "utf8")).toBe(
    "\uFEFFName,Nachname,Vorname,Nr\r\nAda,Eins,Ada,1\r\nCy Drei,Drei,Cy,3\r\nZoë Vier,Vier,Zoë,4\r\n",
  );
});

browserTest("a form's error names the field by its label", async () => {
  const { page, tab, press } = await openConsole(await startServer());
  const told = (text) => page.getByRole("alert").getByText(text, { exact: true }).waitFor();
  await tab("New tournament");
  await page.getByLabel("Seeding").selectOption("ladder");
  await page.getByLabel("Only the top").fill("1");
  await told('"Only the top" is 1, but must be at least 2.');
  await tab("Settings");
  await page.getByLabel("Title").fill(" ");
  await press("Save the settings");
  await told('Fill in "Title".');
  await page.getByLabel("Title").fill("Cup");
  await page.getByLabel("Rounds", { exact: true }).fill("100001");
  await press("Save the settings");
  await told('"Rounds" is 100001, but must be at most 100000.');
});
