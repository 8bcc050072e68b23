import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { renderMarkdown } from "../../server/games/markdown.ts";
import { packagePath } from "../../server/paths.ts";
import { PAGES, tokensIn } from "../support/guide.ts";

const CELL_LIMIT = 100;

const pathOf = (page) => posix.join("docs", page);

const linksIn = (page) =>
  tokensIn(page, "link", "image")
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => href.split("#"))
    .map(([path, anchor]) => ({ page, target: pathOf(path ? `${posix.dirname(page)}/${path}` : page), anchor }));

test("every link leads to a file, and to a heading that it has", () => {
  const htmlOf = (path) => renderMarkdown(readFileSync(packagePath(path), "utf8"), (href) => href);
  const html = Object.fromEntries(PAGES.map(pathOf).map((path) => [path, htmlOf(path)]));
  const isSound = ({ target, anchor }) =>
    anchor ? html[target]?.includes(` id="${anchor}"`) : existsSync(packagePath(target));
  expect(PAGES.flatMap(linksIn).filter((link) => !isSound(link))).toEqual([]);
});

test("the contents list each page once", () => {
  const listed = linksIn("index.md").map(({ target }) => target);
  expect([...listed, "docs/index.md", "README.md"].sort()).toEqual(PAGES.map(pathOf).sort());
});

test("no table holds a paragraph", () => {
  const shown = ({ tokens, text = "" }) => (tokens ? tokens.map(shown).join("") : text);
  const cellsIn = (page) => tokensIn(page, "table").flatMap(({ rows }) => rows.flat().map(shown));
  expect(PAGES.flatMap(cellsIn).filter((cell) => cell.length > CELL_LIMIT)).toEqual([]);
});
