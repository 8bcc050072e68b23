import { randomBytes } from "node:crypto";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { uploadOf } from "../../../../client/web/code-editor/files/upload.ts";
import { browserTest } from "../../../support/browser.ts";
import { scratch } from "../../../support/cli.ts";
import {
  button,
  code,
  downloaded,
  drop,
  nameFile,
  openEditor,
  report,
  tab,
  tabs,
  write,
} from "../../../support/editor.ts";

const BOT = 'import { move } from "./plan.js";\r\nexport default { act: () => move };\r\n';
const PLAN = 'export const move = "EAT";\n';

/** Gives the folder. */
function saved(files) {
  const folder = scratch();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

const expectTabs = (page, paths) => expect.poll(() => tabs(page).allTextContents(), { timeout: 30_000 }).toEqual(paths);

browserTest(
  "a dropped zip replaces the draft, and its bytes survive a reload, a submission and a download",
  async () => {
    const { server, token, page } = await openEditor();
    const weights = new Uint8Array(randomBytes(1_500_000));
    const bot = { "bot.js": strToU8(BOT), "plan.js": strToU8(PLAN), "data/net.bin": weights };
    const zip = zipSync({ mine: { ...bot, "node_modules/x/bot.js": strToU8("") }, "__MACOSX/._mine": strToU8("") });
    await write(page, "// typed before");
    await drop(page, join(saved({ "mine.zip": zip }), "mine.zip"));
    await expectTabs(page, ["bot.js", "plan.js", "data/net.bin"]);
    await button(page, "bot.js entry").waitFor();
    await button(page, "Submit").click();
    await report(page, "Version 1 is submitted");
    expect(Object.keys((await server.get("me/maze/versions/1", token)).files)).toHaveLength(3);

    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.reload();
    await tab(page, "data/net.bin").click();
    await page.getByText("data/net.bin 1.5 MB").waitFor();
    await page.getByText("1.5 MB of 16 MB").waitFor();
    await page.getByText("version 1", { exact: true }).waitFor();
    expect(await code(page).isVisible()).toBe(false);
    expect(fetched.filter((url) => url.endsWith("versions/1"))).toEqual([]);

    await button(page, "Versions").click();
    await button(page, "Open the draft set aside").click();
    await code(page).getByText("// typed before").waitFor();
    await button(page, "Versions").click();
    await button(page, "Open version 1").click();
    await tab(page, "plan.js").waitFor();
    const { name, bytes } = await downloaded(page);
    const inHex = (files) =>
      Object.fromEntries(Object.entries(files).map(([path, one]) => [path, Buffer.from(one).toString("hex")]));
    expect([name, inHex(unzipSync(bytes))]).toEqual(["bot.zip", inHex(bot)]);
  },
);

browserTest("a folder comes without its junk, loose files join it, and what is refused changes nothing", async () => {
  const { page } = await openEditor();
  const folder = saved({
    "mine/bot.js": BOT,
    "mine/node_modules/huge": "",
    "plan.js": PLAN,
    "huge.bin": "",
    "bot.c": "",
    "cut.zip": "PK\x03\x04",
  });
  for (const path of ["mine/node_modules/huge", "huge.bin"]) truncateSync(join(folder, path), 17 * 2 ** 20);
  await drop(page, join(folder, "mine"));
  await expectTabs(page, ["bot.js"]);
  await button(page, "Upload").click();
  await page.getByLabel("Choose files or a zip").setInputFiles(join(folder, "plan.js"));
  await expectTabs(page, ["bot.js", "plan.js"]);
  await drop(page, join(folder, "bot.c"));
  await page.getByText("build it for WASI as bot.wasm").waitFor();
  await button(page, "Undo").click();
  await drop(page, join(folder, "huge.bin"));
  await page.getByText("over the limit of 16 MB. The largest is huge.bin").waitFor();
  await drop(page, join(folder, "cut.zip"));
  await page.getByText("The zip is cut short or damaged").waitFor();
  await expectTabs(page, ["bot.js", "plan.js"]);

  await button(page, "Upload").click();
  await page.getByLabel("Choose a folder").setInputFiles(join(folder, "mine"));
  await expectTabs(page, ["bot.js"]);
  await button(page, "Undo").click();
  await expectTabs(page, ["bot.js", "plan.js"]);
  await drop(page, join(import.meta.dirname, "../../../fixtures/replays/maze-1.ringside"));
  await page.waitForURL(/#\/replay/);
});

browserTest("each file keeps its history and cursor through a switch, a rename and a deletion", async () => {
  const { page } = await openEditor();
  await write(page, "// ac");
  await page.keyboard.press("ArrowLeft");
  await nameFile(page, "New file", "Bot.ts");
  await page.getByText("differ only in case").waitFor();
  await button(page, "Cancel").click();
  await nameFile(page, "New file", " notes.txt ");
  await tab(page, "notes.txt").waitFor();
  await page.keyboard.type("hello");
  await code(page).getByText("hello").waitFor();
  await tab(page, "bot.ts").click();
  await page.keyboard.type("b");
  await code(page).getByText("// abc").waitFor();

  await tab(page, "notes.txt").click();
  await nameFile(page, "Rename", "docs\\notes.txt");
  await expectTabs(page, ["bot.ts", "docs/notes.txt"]);
  await button(page, "Delete").click();
  await expectTabs(page, ["bot.ts"]);
  await button(page, "Undo").click();
  await code(page).getByText("hello").waitFor();
  await code(page).press("ControlOrMeta+z");
  expect((await code(page).innerText()).trim()).toBe("");
});

test.each([
  ["a newer entry", ["bot.py"], "joins", ["bot.py"]],
  ["a module", ["search.py"], "joins", ["search.py"]],
  ["a folder of data", ["data/net.bin"], "joins", ["data/net.bin"]],
  ["a package", ["lib/search.py"], "joins", ["lib/search.py"]],
  ["a folder with an entry", ["mine/bot.py", "mine/net.bin"], "replaces", ["bot.py", "net.bin"]],
  ["a compiled bot", ["bot.wasm", "net.bin"], "replaces", ["bot.wasm", "net.bin"]],
  ["sources in another language", ["a.js", "b.js"], "replaces", ["a.js", "b.js"]],
  ["a second download", ["bot (1).py"], "joins", ["bot.py"]],
  ["the only source, in another language", ["mouse.js"], "replaces", ["mouse.js"]],
])("%s, %j, %s a Python draft", (_, paths, outcome, kept) => {
  const filesOf = (paths) => new Map(paths.map((path) => [path, strToU8("")]));
  const { files, isWhole } = uploadOf(filesOf(paths), filesOf(["bot.py", "plan.py"]));
  expect([isWhole ? "replaces" : "joins", [...files.keys()]]).toEqual([outcome, kept]);
});

test("a new build takes the place of the old, whatever its name", () => {
  const { files } = uploadOf(new Map([["mouse.wasm", Uint8Array.of(2)]]), new Map([["bot.wasm", Uint8Array.of(1)]]));
  expect([...files]).toEqual([["bot.wasm", Uint8Array.of(2)]]);
});
