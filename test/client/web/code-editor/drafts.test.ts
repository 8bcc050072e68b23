import { expect } from "vitest";
import { browserTest } from "../../../support/browser.ts";
import { button, code, downloaded, nameFile, openEditor, tab, write } from "../../../support/editor.ts";

const OLD_KEY = "ringside draft / maze";
const OLD_DRAFT = {
  source: "// typed under the first release: ü\n",
  opened: "// the starter",
  setAside: [
    { at: "2026-03-02T10:00:00.000Z", source: "// newer" },
    { at: "2026-03-01T10:00:00.000Z", source: "// older" },
  ],
};

const leaveOldDraft = (page) =>
  page.evaluate(([key, draft]) => localStorage.setItem(key, JSON.stringify(draft)), [OLD_KEY, OLD_DRAFT]);
const oldDraftOf = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), OLD_KEY);
const shows = (page, text) => code(page).getByText(text).waitFor();

browserTest("a draft of the first release is taken over whole, with those that were set aside", async () => {
  const royale = JSON.stringify({ source: "// for royale", opened: "", setAside: [] });
  async function before(page) {
    await leaveOldDraft(page);
    await page.evaluate((draft) => localStorage.setItem("ringside draft / royale", draft), royale);
  }
  const { page } = await openEditor({ before });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["ringside token /"]);
  await page.reload();
  expect(await downloaded(page)).toEqual({ name: "bot.ts", bytes: Buffer.from(OLD_DRAFT.source) });
  for (const [index, text] of [
    [1, "// older"],
    [1, "// newer"],
    [0, "// typed under"],
  ]) {
    await button(page, "Versions").click();
    await button(page, "Open the draft set aside").nth(index).click();
    await shows(page, text);
  }
  await page.getByRole("link", { name: "royale" }).click();
  await shows(page, "// for royale");
});

browserTest("a browser with no room says so, keeps the old draft where it was, and catches up", async () => {
  async function before(page) {
    await leaveOldDraft(page);
    const session = await page.context().newCDPSession(page);
    setQuota = (quotaSize) =>
      session.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
    await setQuota(1);
  }
  let setQuota;
  const { page } = await openEditor({ before });
  const warning = page.getByRole("alert").getByText(/This browser .* keep the draft/);
  await warning.waitFor();
  await shows(page, "// typed under");
  expect(await oldDraftOf(page)).toEqual(OLD_DRAFT);

  await setQuota(undefined);
  await nameFile(page, "New file", "notes.txt");
  await warning.waitFor({ state: "detached" });
  await page.reload();
  await tab(page, "notes.txt").waitFor();
  await shows(page, "// typed under");
});

browserTest("two tabs show one draft, and neither undoes what the other did", async () => {
  const { page } = await openEditor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await nameFile(other, "New file", "plan.ts");
  await tab(other, "plan.ts").waitFor();
  await Promise.all([write(page, "// from the first"), write(other, "// from the second")]);
  await tab(other, "bot.ts").click();
  await shows(other, "// from the first");
  await tab(page, "plan.ts").click();
  await shows(page, "// from the second");
  await other.getByLabel("Language").selectOption("Python");
  await shows(page, "import ringside");
});

browserTest("a draft is its entrant's alone, through a rename and a new token, until it is erased", async () => {
  const { server, page } = await openEditor();
  async function signIn(token) {
    await page.goto("about:blank");
    await page.goto(`${server.url}/#/editor?token=${token}`);
  }
  await write(page, "// secret plan");
  await server.patch("entrants/ada", { name: "Ada L" });
  await page.reload();
  await shows(page, "// secret plan");

  await signIn((await server.post("entrants", { name: "bob" }, null)).token);
  await shows(page, "Called once a round");
  const { token } = await server.post("entrants/Ada%20L/token", {});
  await signIn(token);
  await shows(page, "// secret plan");

  await button(page, "Sign out").click();
  await button(page, "Erase my drafts and sign out").click();
  await page.getByLabel("Your name").waitFor();
  await signIn(token);
  await shows(page, "Called once a round");
});

browserTest("a version from elsewhere takes the place of a draft that is unchanged, and of no other", async () => {
  const { server, token, page } = await openEditor();
  const sourceOf = (word) => `export default { act: () => "${word}" };`;
  async function reopenAfter(word) {
    await page.getByRole("link", { name: "Ladder" }).click();
    await code(page).waitFor({ state: "detached" });
    await server.post("me/maze/versions", { source: sourceOf(word) }, token);
    await page.goBack();
    return code(page).textContent();
  }
  expect(await reopenAfter("UP")).toBe(sourceOf("UP"));
  await code(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("// mine");
  expect(await reopenAfter("DOWN")).toBe(`${sourceOf("UP")}// mine`);
});
