import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parseMap } from "../../../../shared/games/zombies/maps/parse.ts";
import { writeMap } from "../../../../shared/games/zombies/maps/write.ts";
import { drawnMap } from "../../../shared/games/zombies/drawing.ts";
import { browserTest, LAN_HOST, openPage } from "../../../support/browser.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { button } from "../../../support/editor.ts";
import { AUCTION } from "../../../support/guide.ts";
import { startProxy } from "../../../support/proxy.ts";
import { ORGANISER, startServer, until } from "../../../support/server.ts";
import { colorsOnBoard, HOSTILE } from "../../../support/viewer.ts";

const board = (page) => page.getByRole("application");
const says = (page, text) => page.getByRole("region", { name: "Checks" }).getByText(text).waitFor();
const kept = (page) => page.locator('[data-state="kept"]').waitFor();
const upload = (within, name, text) =>
  within
    .locator("[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function openFile(page, name, text) {
  await press(page, "Open…");
  await upload(page, name, text);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function saved(page, save = () => press(page, "Save")) {
  const [download] = await Promise.all([page.waitForEvent("download"), save()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Where a cell of a map of that size is on the page. */
async function placesOn(page, width, height) {
  const box = await board(page).boundingBox();
  const scale = Math.min(box.width / width, box.height / height);
  return (x, y) => ({
    x: box.x + box.width / 2 + (x + 0.5 - width / 2) * scale,
    y: box.y + box.height / 2 + (y + 0.5 - height / 2) * scale,
  });
}

browserTest("a maze is painted by mouse and keys, is told what is wrong, loses nothing, and plays", async () => {
  const server = await startServer();
  const page = await openPage(server.url.replace("127.0.0.1", LAN_HOST), { reducedMotion: "reduce" });
  await page.getByRole("link", { name: "Maps" }).click();
  await says(page, "The maze has no rice");
  await openFile(page, "my lane.txt", "S.....S");
  const at = await placesOn(page, 7, 1);
  await page.mouse.click(at(2, 0).x, at(2, 0).y);
  await page.keyboard.press("2");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await says(page, "No mouse can reach this rice");
  expect((await colorsOnBoard(page, ["#FF5C6C"]))[0]).toBeGreaterThan(100);
  await button(page, "Show").last().click();
  await page.getByText("x 6, y 0: start").waitFor();
  await press(page, "Play it");
  await page.getByRole("alert").getByText("It cannot be played yet: no mouse can reach this rice").waitFor();

  const unfinished = { name: "my-lane.txt", text: "S.#*#.S\n" };
  await kept(page);
  await page.reload();
  expect(await saved(page)).toEqual(unfinished);
  await press(page, "Open…");
  await upload(page, "bad.txt", "#?#");
  await page.getByRole("alert").getByText('bad.txt: line 1, column 2: "?" is not part of a maze').waitFor();
  await upload(page, "other.txt", "S*S");
  await says(page, "It can be played");
  await press(page, "Open…", /my lane/);
  await says(page, "No mouse can reach this rice");
  await page.mouse.click(at(4, 0).x, at(4, 0).y, { button: "right" });
  await says(page, "It can be played");

  await press(page, "Play it");
  await page.getByText("All the rice is eaten").first().waitFor();
  await page.getByLabel("First seat").selectOption("You, by hand");
  await page.getByText("Human").first().waitFor();
  await press(page, "Your own bot…");
  const command = await page.locator(".run code").textContent();
  await press(page, "Close", "Back to the editor", "Play it");
  await button(page, "Back to the editor").waitFor();
  await page.goBack();
  const { name, text } = await saved(page);
  const cwd = scratch({ [name]: text, "bot.ts": 'export default { act: () => "EAT" };' });
  // A contestant has the starter's helper, and no installed Ringside.
  expect(command).toMatch(/^node ringside\.mjs match /);
  const run = await ringside(command.split(" ").slice(2, -1), { cwd });
  expect([text, run.code, run.stderr]).toEqual(["S..*..S\n", 0, ""]);
  await page.getByRole("link", { name: "Ladder" }).click();
  await board(page).waitFor({ state: "detached" });
  await page.goBack();
  await says(page, "It can be played");
  await page.keyboard.press("Control+z");
  expect(await saved(page)).toEqual(unfinished);
});

browserTest("on a phone, one finger paints a map for zombies and two only zoom, and it gets its waves", async () => {
  const server = await startServer();
  const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
  const page = await openPage(`${server.url}/#/maps?game=zombies`, phone);
  await says(page, "Team B starts with no archon");
  const { y, height } = await button(page, "Archon").boundingBox();
  expect([y + height <= 720, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([true, 390]);
  const at = await placesOn(page, 32, 32);
  for (const [brush, cell] of Object.entries({ Archon: at(3, 4), Den: at(10, 20) })) {
    await button(page, brush).tap();
    await page.touchscreen.tap(cell.x, cell.y);
  }
  await says(page, "There are no waves");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", at(14, 14));
  await touch("touchStart", at(14, 14), at(18, 18));
  await touch("touchMove", at(4, 4), at(28, 28));
  await touch("touchEnd");

  await press(page, "Waves…", "Add a wave", "Add a wave");
  await page.getByLabel("Big zombies of wave 2").fill("3");
  await page.getByLabel("Round of wave 2").fill("200");
  await page.getByText("Add a series of waves").click();
  for (const [label, value] of Object.entries({ "First round": "500", "Rounds apart": "50", Waves: "3" }))
    await page.getByRole("spinbutton", { name: label, exact: true }).fill(value);
  await press(page, "Add the series", "Done");
  const { robots, schedule } = parseMap((await saved(page)).text);
  expect(robots.map((robot) => Object.values(robot).join())).toEqual([
    ...["3,4,archon,A", "28,27,archon,B", "10,20,den,zombie", "21,11,den,zombie"],
  ]);
  expect(schedule.map((wave) => Object.values(wave).join())).toEqual([
    ...["200,4,0,0,0", "400,4,0,0,3", "500,4,0,0,0", "550,10,4,4,1", "600,16,8,8,2"],
  ]);
});

browserTest("the organiser adds, chooses, edits and removes a map, and the next person sees none of it", async () => {
  const server = await startServer();
  const page = await openPage(`${server.url}/#token=${ORGANISER}`, { reducedMotion: "reduce" });
  await page.getByRole("navigation", { name: "Console" }).getByRole("link", { name: "Maps" }).click();
  await page.getByText("No map has been added").waitFor();
  const folder = scratch({ "walled.txt": "S#*", "final.txt": "S.*.S" });
  await page.getByLabel("Add map files…").setInputFiles(["walled.txt", "final.txt"].map((name) => join(folder, name)));
  await page.getByRole("alert").getByText("walled: line 1, column 3: no mouse can reach").waitFor();
  await page.getByText("Added 1 map.").waitFor();
  const other = await server.post("maps", {
    game: "zombies",
    name: "field",
    text: writeMap({ ...drawnMap("A.a"), origin: "0,0" }),
  });
  await page.reload();
  await page.getByLabel("Game").selectOption("zombies");
  await page.locator('.event-maps > [aria-label="field"]:first-child').getByRole("button", { name: "Remove" }).click();
  await press(page, "Remove it");
  await page.getByRole("listitem", { name: other.name }).waitFor({ state: "detached" });
  await press(page, "Rename");
  await page.getByLabel("Name", { exact: true }).fill(HOSTILE);
  await page.keyboard.press("Enter");
  await page.getByRole("listitem", { name: HOSTILE }).getByRole("link", { name: "Edit" }).click();

  await press(page, "Rice");
  const at = await placesOn(page, 5, 1);
  await page.mouse.click(at(1, 0).x, at(1, 0).y);
  await press(page, "Add to the event…", "Replace it");
  await page.getByText("The event now has").waitFor();
  const [{ id }] = await server.get("maps");
  expect(await server.get(`maps/${id}`)).toMatchObject({ name: HOSTILE, text: "S***S\n", public: false });

  await page.goto(`${server.url}/#/console?tab=settings`);
  await press(page, `${HOSTILE} secret`, "Save the settings");
  await until(async () => (await server.get("event")).map === HOSTILE);
  await server.patch("event", { map: null });
  await page.goto(`${server.url}/#/console?tab=maps`);
  await press(page, "Remove", "Remove it");
  await page.getByText("No map has been added").waitFor();

  const name = page.getByLabel("The map's name");
  const shows = (text) => until(async () => (await name.inputValue()) === text);
  async function signIn() {
    await page.goto(`${server.url}/#token=${ORGANISER}`);
    await page.waitForURL(/console/);
    await page.getByRole("banner").getByRole("link", { name: "Maps" }).click();
  }
  await page.getByRole("banner").getByRole("link", { name: "Maps" }).click();
  await shows(HOSTILE);
  await press(page, "Sign out");
  await press(page.getByRole("dialog"), "Sign out");
  await shows("untitled");
  await name.fill("a visitor's");
  await press(page, "Open…");
  await page.getByRole("dialog").getByText("a visitor's").waitFor();
  expect(await page.getByRole("dialog").textContent()).not.toContain(HOSTILE);

  await signIn();
  await shows(HOSTILE);
  await press(page, "Open…", /a visitor's/);
  await shows("a visitor's");
  await press(page, "Sign out", "Erase my drafts and sign out");
  await shows("untitled");
  await signIn();
  await shows("untitled");
});

browserTest("two tabs on one draft keep both drawings, and a browser that can keep none says so", async () => {
  const server = await startServer();
  const page = await openPage(`${server.url}/#/maps`);
  await openFile(page, "lane.txt", "....*");
  await kept(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await says(other, "It can be played");
  for (const [x, tab] of [page, other].entries()) {
    const at = await placesOn(tab, 5, 1);
    await tab.getByLabel("Symmetry").selectOption("None");
    await tab.mouse.click(at(x, 0).x, at(x, 0).y);
    await kept(tab);
  }
  await other.getByText("Both are kept, as two drafts").waitFor();
  for (const tab of [page, other]) await tab.reload();
  expect([(await saved(page)).text, (await saved(other)).text]).toEqual(["#...*\n", ".#..*\n"]);

  await page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0");
  await page.getByLabel("The map's name").fill("unkept");
  await page.getByText("This browser cannot keep the map").waitFor();
  await openFile(page, "next.txt", "S*");
  await press(page, "Open…", /unkept/);
  expect(await saved(page)).toEqual({ name: "unkept.txt", text: "#...*\n" });
});

browserTest("a wave keeps its row while it is typed, though its new round passes another's", async () => {
  const server = await startServer();
  const page = await openPage(`${server.url}/#/maps?game=zombies`);
  await press(page, "Waves…", "Add a wave", "Add a wave", "Add a wave");
  await page.getByLabel("Round of wave 1").fill("900");
  await page.keyboard.press("Tab");
  await page.keyboard.type("50");
  await press(page, "Remove wave 2", "Done");
  const { schedule } = parseMap((await saved(page)).text);
  expect(schedule.map((wave) => Object.values(wave).join())).toEqual(["600,4,0,0,0", "900,50,0,0,0"]);
});

browserTest("Ctrl+S saves the number that is still being typed", async () => {
  const server = await startServer();
  const page = await openPage(`${server.url}/#/maps?game=zombies`);
  await page.getByLabel("Rounds").selectText();
  await page.keyboard.type("500");
  const { text } = await saved(page, () => page.keyboard.press("Control+s"));
  expect(parseMap(text).rounds).toBe(500);
});

browserTest("the organiser can erase drafts on signing out while the server is away", async () => {
  const server = await startServer();
  const proxy = await startProxy(server);
  const page = await openPage(`${proxy.url}/#/maps?token=${ORGANISER}`);
  const name = page.getByLabel("The map's name");
  await name.fill("the final");
  await kept(page);
  proxy.setDown(true);
  await press(page, "Sign out", "Erase my drafts and sign out");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  proxy.setDown(false);
  const next = await page.context().newPage();
  await next.goto(`${proxy.url}/#/maps?token=${ORGANISER}`);
  await next.getByText("Kept here, for you").waitFor();
  expect(await next.getByLabel("The map's name").inputValue()).toBe("untitled");
});

browserTest("a trial that cannot load says so in a line under its buttons", async () => {
  const server = await startServer();
  const proxy = await startProxy(server);
  const page = await openPage(`${proxy.url}/#/maps?game=zombies`);
  await kept(page);
  proxy.setDown(true);
  await press(page, "Play it");
  const { y, height } = await page.getByRole("alert").boundingBox();
  expect(y + height).toBeLessThan(200);
});

browserTest("the console takes a plug-in's map, and offers no editor for it", async () => {
  const rules = AUCTION["auction/game.ts"].replace("  version: 1,", "$& maps: { named: {}, parse: (text) => text },");
  const plugin = join(scratch({ ...AUCTION, "auction/game.ts": rules }), "auction");
  const server = await startServer({ args: ["--plugin", plugin] });
  const page = await openPage(`${server.url}/#/console?tab=maps&token=${ORGANISER}`);
  await page.getByRole("link", { name: "Draw a map" }).waitFor();
  await page.getByLabel("Game").selectOption("auction");
  await upload(page, "prizes.txt", "1 2 3");
  await page.getByRole("listitem", { name: "prizes" }).waitFor();
  expect(await page.getByRole("link", { name: /^(Draw a map|Edit)$/ }).count()).toBe(0);
});
