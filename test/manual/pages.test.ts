import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { renderMarkdown } from "../../server/games/markdown.ts";
import { packagePath } from "../../server/paths.ts";

const CELL_LIMIT = 100;

const DOCS = readdirSync(packagePath("docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name.replaceAll("\\", "/")}`);
const PAGES = ["README.md", ...DOCS];

const read = (page) => readFileSync(packagePath(page), "utf8");

function tokensIn(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

const linksIn = (page) =>
  tokensIn(page, "link", "image")
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => href.split("#"))
    .map(([path, anchor]) => ({ page, target: path ? posix.join(posix.dirname(page), path) : page, anchor }));

test("every link leads to a file, and to a heading that it has", () => {
  const html = Object.fromEntries(PAGES.map((page) => [page, renderMarkdown(read(page), (href) => href)]));
  const isSound = ({ target, anchor }) =>
    anchor ? html[target]?.includes(` id="${anchor}"`) : existsSync(packagePath(target));
  expect(PAGES.flatMap(linksIn).filter((link) => !isSound(link))).toEqual([]);
});

test("the contents list each page once", () => {
  const listed = linksIn("docs/index.md").map(({ target }) => target);
  expect([...listed, "docs/index.md"].sort()).toEqual(DOCS.toSorted());
});

test("no table holds a paragraph", () => {
  const shown = ({ tokens, text = "" }) => (tokens ? tokens.map(shown).join("") : text);
  const cells = PAGES.flatMap((page) =>
    tokensIn(page, "table").flatMap(({ rows }) => rows.flat().map((cell) => `${page}: ${shown(cell)}`)),
  );
  expect(cells.filter((cell) => cell.length - cell.indexOf(": ") - 2 > CELL_LIMIT)).toEqual([]);
});
