import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { traverseFast } from "@babel/types";
import { expect, test } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { startServer } from "../../support/server.ts";

async function savedName(page, name) {
  const link = page.getByRole("link", { name, exact: true }).last();
  const [saved] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return saved.suggestedFilename();
}

browserTest("starters, their files and the standings are saved under their own names", async () => {
  const server = await startServer();
  const { token } = await server.post("entrants", { name: "ada" }, null);
  for (const [title, language] of [
    ["TypeScript", "typescript"],
    ["Python", "python"],
  ]) {
    // Chromium drops a page's eleventh download within a second, so no page here makes that many.
    const page = await openPage(`${server.url}/#/join?token=${token}`);
    await page.getByRole("button", { name: title, exact: true }).click();
    expect(await savedName(page, "Download the starter")).toBe(`maze-${language}.zip`);
    const { files } = (await server.get("starters")).find((one) => one.language === language);
    for (const name of [...files.map(({ name }) => name), "ringside.mjs"])
      expect(await savedName(page, name)).toBe(name);
  }

  const terms = {
    game: "maze",
    format: "round-robin",
    entrants: ["random", "greedy"],
    bestOf: 1,
    rounds: 1,
    tickMs: 0,
  };
  const { id } = await server.post("tournaments", terms);
  const page = await openPage(`${server.url}/#/tournaments/${id}?view=standings`);
  expect([await savedName(page, "Standings as CSV"), await savedName(page, "JSON")]).toEqual([
    "standings.csv",
    "standings.json",
  ]);
});

/** Preact sets each of these as an element's boolean property. Any other attribute that stands bare gets the text "true". */
const FLAGS =
  /^(autofocus|autoplay|checked|controls|disabled|hidden|inert|loop|multiple|muted|noValidate|open|readOnly|required|reversed|selected)$/;
/** The other way round: these properties are booleans too, so that "false", "off" or "no" would turn them on. */
const SWITCHES = /^(autocorrect|draggable|spellcheck|translate)$/i;

function misreadIn(source) {
  const found = [];
  traverseFast(parse(source, { sourceType: "module", plugins: ["jsx", "typescript"] }), (node) => {
    if (node.type !== "JSXOpeningElement" || !/^[a-z]/.test(node.name.name ?? "")) return;
    for (const { name: { name } = {}, value } of node.attributes.filter(({ type }) => type === "JSXAttribute")) {
      const isTrue = !value || value.expression?.value === true;
      const isText = value?.type === "StringLiteral";
      if (SWITCHES.test(name) ? isText : isTrue && !FLAGS.test(name) && !/^(aria|data)-/.test(name)) found.push(name);
    }
  });
  return found;
}

test("no page has an attribute that Preact would not write as it reads", () => {
  expect(misreadIn('<a download hidden title={true} draggable="false" />')).toEqual(["download", "title", "draggable"]);
  const paths = readdirSync(packagePath("client/web"), { recursive: true }).filter((path) => path.endsWith(".tsx"));
  const inFile = (path) => misreadIn(readFileSync(packagePath(`client/web/${path}`), "utf8"));
  expect(paths.flatMap((path) => inFile(path).map((name) => `${path}: ${name}`))).toEqual([]);
});
