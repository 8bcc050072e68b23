// The Java starter for zombies, which is a package, on the join page and in the editor.

import { expect } from "vitest";
import { button, openEditor, report, SHORT, tab, tabs, write } from "../../../support/editor.ts";
import { CHROMIUM, testWith } from "../../../support/needs.ts";

testWith(
  "bwrap",
  "javac",
  CHROMIUM,
)("the editor opens the package alone, plays it, and leads to a mistake in any of its files", async () => {
  const settings = { ...SHORT, game: "zombies", map: "skirmish" };
  const { server, page } = await openEditor({ args: ["--jail"], settings });
  await page.getByRole("combobox", { name: "Language" }).selectOption("java");
  await tab(page, "Archon.java").waitFor();
  expect(await tabs(page).allTextContents()).toEqual([
    "RobotPlayer.java",
    "Archon.java",
    "Moving.java",
    "Soldier.java",
  ]);
  const api = await page.getByRole("link", { name: "RobotController" }).evaluate(({ href }) => href);
  expect(await (await fetch(api)).text()).toContain("public interface RobotController");

  await button(page, "Play").click();
  await report(page, /with no errors/);
  await button(page, "Submit").click();
  await page.getByText("version 1", { exact: true }).waitFor();

  await tab(page, "Moving.java").click();
  await write(page, "package mybot;\nclass Moving { int }");
  await button(page, "Play").click();
  await report(page, "Moving.java, line 2");

  await page.goto(`${server.url}/#/join`);
  const laptop = page.getByRole("region", { name: "On a laptop" });
  await button(laptop, "Java").click();
  await laptop.getByText("java -cp classes RingsideMain").waitFor();
  expect(await laptop.getByRole("link").allTextContents()).toEqual([
    "Download the starter",
    "ringside.mjs",
    "ringside.mjs",
    "docs",
  ]);
});
