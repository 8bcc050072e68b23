import { expect } from "vitest";
import { hashOf } from "../../../shared/hash.ts";
import { browserTest, heldRequest, openPage } from "../../support/browser.ts";
import { button, code, openEditor, report, SHORT, write } from "../../support/editor.ts";
import { jsonBot, ORGANISER, startServer } from "../../support/server.ts";

const STARTER = "Called once a round";
const OLD_DRAFT = JSON.stringify({ source: "// ada's old draft", opened: "", setAside: [] });

const shows = (page, text) => code(page).getByText(text).waitFor();
const isAs = (page, name) => page.locator(".who").getByText(name, { exact: true }).waitFor();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const join = async (server, name) => (await server.post("entrants", { name }, null)).token;

async function tabBeside(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** A browser in which `leave` has stored something, before any page of today's has run there. */
async function browserWith(server, leave, values) {
  const page = await openPage(`${server.url}/icon.svg`, { reducedMotion: "reduce" });
  await page.evaluate(leave, values);
  return page;
}

browserTest("signing out, joining as another, a link and a new token each reach every tab", async () => {
  const { server, token, page: editor } = await openEditor();
  await write(editor, "// ada's secret");
  const home = await tabBeside(editor, `${server.url}/#/join`);
  await button(home, "Sign out").click();
  expect(await home.getByRole("dialog").getByRole("textbox").inputValue()).toBe(`${server.url}/#token=${token}`);
  await home.getByRole("dialog").getByRole("button", { name: "Sign out", exact: true }).click();
  await editor.getByLabel("Your name").waitFor();
  await home.getByLabel("Your name").fill("bob");
  await button(home, "Join").click();
  await shows(editor, STARTER);
  await code(editor).press("ControlOrMeta+z");
  for (const tab of [editor, home]) expect(await tab.content()).not.toMatch(new RegExp(`secret|${token}`));
  const bobs = await home.getByRole("textbox", { name: "Your private link" }).inputValue();

  await tabBeside(editor, `${server.url}/#token=${token}`);
  await shows(editor, "// ada's secret");
  await isAs(home, "ada");
  expect(await home.content()).not.toContain(bobs.split("=")[1]);

  await server.post("entrants/ada/token", {});
  for (const tab of [editor, home]) await tab.getByText("You were signed out. That token has been replaced").waitFor();
  // Somebody else comes to have her name.
  await server.request("DELETE", "entrants/ada");
  await home.goto(`${server.url}/#token=${await join(server, "ada")}`);
  await shows(editor, STARTER);
});

browserTest("a token that comes after its page was left is still kept for that page", async () => {
  const server = await startServer();
  const { screenToken } = await server.get("event");
  const page = await openPage(`${server.url}/#/join`);
  /** Holds the answer to what `ask` does until the page at `hash` is open. */
  async function leaveDuring(pattern, ask, hash) {
    const route = await heldRequest(page, pattern, ask);
    await page.goto(`${server.url}/${hash}`);
    await route.continue();
  }

  await page.getByLabel("Your name").fill("ada");
  await leaveDuring(/api\/entrants$/, () => page.keyboard.press("Enter"), "#/screen");
  await page.waitForFunction(() => localStorage.getItem("ringside token /"));
  await page.goto(`${server.url}/#/`);
  await isAs(page, "ada");

  await page.goto(`${server.url}/#token=${ORGANISER}`);
  await isAs(page, "organiser");
  await page.goto("about:blank");
  await leaveDuring(/api\/matches\?status=running$/, () => page.goto(`${server.url}/#/screen`), "#/ladder");
  await page.waitForFunction(() => localStorage.getItem("ringside screen token /"));
  expect(await stored(page)).toMatchObject({ "ringside token /": ORGANISER, "ringside screen token /": screenToken });
});

browserTest("a broken link says so, and leaves whoever is signed in as they were, in every tab", async () => {
  const server = await startServer();
  const [ada, gone, { screenToken }] = [
    await join(server, "ada"),
    await join(server, "gone"),
    await server.get("event"),
  ];
  await server.request("DELETE", "entrants/gone");
  const page = await openPage(`${server.url}/#/screen?token=${screenToken}`);
  await page.locator(".screen").waitFor();
  const other = await tabBeside(page, server.url);
  for (const [name, token, links] of [
    ["ada", ada, [`#token=${ada.slice(1)}`, `#/join?token=${ada.slice(0, -1)}`, "#token=", `#/editor?token=${ada}…`]],
    ["organiser", ORGANISER, [`#/console?token=${ORGANISER}x`, `#/screen?token=${screenToken}x`, `#token=${gone}`]],
  ]) {
    await page.goto(`${server.url}/#token=${token}`);
    await isAs(page, name);
    const before = await stored(page);
    for (const [at, link] of links.entries()) {
      // A link may load the page afresh, or only change its fragment.
      if (at % 2) await page.goto("about:blank");
      await page.goto(`${server.url}/${link}`);
      await page.getByText(/That link does not work.*still signed in/).waitFor();
      await button(page, "Dismiss").click();
      expect([await stored(page), page.url().includes("token")]).toEqual([before, false]);
    }
    for (const tab of [page, other]) await isAs(tab, name);
  }
});

browserTest(
  "a link waits for a server that does not answer, and shows nothing of the last person meanwhile",
  async () => {
    const { server, page } = await openEditor();
    await page.route("**/api/me", (route) => route.abort());
    await page.goto(`${server.url}/#token=${await join(server, "bob")}`);
    await page.getByText("The server does not answer").waitFor();
    expect(await code(page).count()).toBe(0);
    await page.unroute("**/api/me");
    await isAs(page, "bob");
  },
);

browserTest("the first release's draft goes to whoever was signed in, and never to the next person", async () => {
  const server = await startServer({ settings: SHORT });
  const [ada, bob] = [await join(server, "ada"), await join(server, "bob")];
  const left = { "ringside token /": ada, "ringside draft / maze": OLD_DRAFT };
  const page = await browserWith(server, (left) => void Object.assign(localStorage, left), left);
  await page.goto(`${server.url}/#/editor?token=${bob}`);
  await shows(page, STARTER);
  await page.goto(`${server.url}/#/editor?token=${(await server.post("entrants/ada/token", {})).token}`);
  await shows(page, "// ada's old draft");
});

browserTest(
  "drafts go by a token that their entrant has had, and one that proves nothing is only offered",
  async () => {
    const server = await startServer({ settings: SHORT });
    const [ada, bob] = [await join(server, "ada"), await join(server, "bob")];
    async function leave([owners, oldDraft]) {
      localStorage.setItem("ringside draft / royale", oldDraft);
      const opening = indexedDB.open("ringside drafts /", 1);
      opening.onupgradeneeded = () => {
        const [list, records] = [
          opening.result.createObjectStore("owners", { keyPath: "id" }),
          opening.result.createObjectStore("records"),
        ];
        for (const owner of owners) {
          list.put(owner);
          records.put(new TextEncoder().encode(`// by ${owner.id}`), [owner.id, "maze", "file bot.ts"]);
        }
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
    }
    const owners = [
      { id: "this ada", name: "ada", token: hashOf(ada) },
      { id: "some bob", name: "bob", token: hashOf("a lost token") },
    ];
    const page = await browserWith(server, leave, [owners, OLD_DRAFT]);
    page.on("dialog", (dialog) => dialog.accept());
    await server.patch("event", { signUp: "roster" });
    await page.goto(`${server.url}/#/editor?token=${(await server.get("links"))[0].token}`);
    await shows(page, "// by this ada");

    for (const [game, text] of [
      ["maze", "// by some bob"],
      ["royale", "// ada's old draft"],
    ]) {
      await page.goto(`${server.url}/#/editor?game=${game}&token=${bob}`);
      await report(page, "This browser has an older draft");
      expect(await code(page).textContent()).not.toContain(text);
      await button(page, "Versions").click();
      await button(page, "It is mine").click();
      await shows(page, text);
    }
  },
);

browserTest("the editor, its versions and My bot say which bot plays, as that changes", async () => {
  const { server, token, page } = await openEditor();
  const home = await tabBeside(page, `${server.url}/#/join`);
  await button(page, "Submit").click();
  await report(page, "Version 1 is submitted, and now plays for you.");
  await button(page, "Versions").click();
  const [dialog, says] = [page.getByRole("dialog"), (text) => home.getByText(text).waitFor()];

  const laptop = await jsonBot(server, "ada", undefined, { token });
  await report(page, "Version 1 is submitted. The bot on your laptop plays for you.");
  await page.getByText("version 1; your laptop plays").waitFor();
  expect(await dialog.getByText("playing", { exact: true }).count()).toBe(0);
  await says("The bot on your laptop plays for you.");
  laptop.socket.terminate();
  await says("Nothing plays for you");

  await server.post("me/maze/versions", { source: 'export default { act: () => "UP" };' }, token);
  await dialog.getByRole("listitem").filter({ hasText: "Version 2" }).getByText("playing").waitFor();
  await says("maze: submitted v2");
});

browserTest(
  "the organiser closes sign-up, takes a name back and prints cards, and the join page asks for a link",
  async () => {
    const server = await startServer();
    await join(server, "Foxes");
    const [desk, visitor] = [
      await openPage(`${server.url}/#/console?tab=entrants&token=${ORGANISER}`),
      await openPage(`${server.url}/#/join`),
    ];
    const buffer = Buffer.from("Team,Student\nOwls,Ada\nOwls,Cy\nFoxes,Bo");
    await desk.locator("input[type=file]").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
    await button(desk, "Enter 1 name").click();
    await desk.getByLabel("Close sign-up to the roster").click();
    await desk.getByLabel("Address in the links").fill("http://lab.example/class");
    await button(desk, "Take back…").click();
    await button(desk, "Issue a new token").click();
    const link = await desk.getByRole("textbox", { name: "Link, for their" }).inputValue();
    await button(desk, "Close").click();
    await desk.getByRole("link", { name: "Cards to print" }).click();
    await button(desk, "Print 3 cards").waitFor();
    expect(await desk.locator(".link-cards code").first().textContent()).toBe(link);
    expect(link).toMatch(/^http:\/\/lab.example\/class\/#token=/);

    await visitor.getByLabel("Your private link").fill(link);
    expect(await visitor.getByLabel("Your name").count()).toBe(0);
    await button(visitor, "Sign in").click();
    await isAs(visitor, "Foxes");
  },
);
