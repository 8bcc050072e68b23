// Turns docs/ into the pages under dist/web/docs, and each game's page into a fragment under dist/web/rules.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

/** What a contestant reads first. Other pages follow by name. */
const FIRST = ["first-bot", "workbench", "games/", "sdk", "hand-ins", "sandbox", "compare"];

const read = (path) => readFileSync(path, "utf8");
const htmlName = (path) => path.replace(/\.md$/, ".html");

function write(path, text) {
  mkdirSync(posix.dirname(`dist/web/${path}`), { recursive: true });
  writeFileSync(`dist/web/${path}`, text);
}

/** For links written in the file `source`, and shown in a page in the folder `shownIn`. */
const relinker = (source, shownIn) => (href) => {
  if (/^[a-z]+:/i.test(href)) return href;
  const [path, anchor] = href.split("#");
  const target = path ? posix.join(posix.dirname(source), path) : source;
  if (target === "README.md") return posix.relative(shownIn, "docs/index.html");
  if (!target.startsWith("docs/") || !existsSync(target)) return null;
  return posix.relative(shownIn, htmlName(target)) + (anchor ? `#${anchor}` : "");
};

function pageOf(path, title, body, pages) {
  const to = (target) => posix.relative(posix.dirname(path), target) || ".";
  const links = pages.map(
    (page) => `<a href="${to(page.path)}"${page.path === path ? ' aria-current="page"' : ""}>${page.title}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Ringside</title>
<link rel="icon" href="${to("icon.svg")}">
<link rel="stylesheet" href="${to("docs/docs.css")}">
<header><a href="${to(".")}/"><img src="${to("icon.svg")}" alt="">Ringside</a><a href="#pages">All pages</a></header>
<main>${body}</main>
<nav id="pages" aria-label="Docs">${links.join("")}</nav>
</html>
`;
}

export async function buildDocs() {
  const { renderMarkdown } = await import("../../build/server/games/markdown.js");
  const placeOf = (source) => [...FIRST, ""].findIndex((start) => source.startsWith(`docs/${start}`));
  const pages = readdirSync("docs", { recursive: true })
    .map((name) => `docs/${name.replaceAll("\\", "/")}`)
    .filter((source) => source.endsWith(".md"))
    .sort((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b))
    .map((source) => {
      const body = renderMarkdown(read(source), relinker(source, posix.dirname(source)));
      const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1].replace(/<.*?>/g, "") ?? posix.basename(source, ".md");
      return { source, path: htmlName(source), title, body };
    });

  cpSync("docs", "dist/web/docs", { recursive: true, filter: (path) => !path.endsWith(".md") });
  write("docs/docs.css", ["base", "docs"].map((name) => read(`client/web/styles/${name}.css`)).join(""));
  for (const { source, path, title, body } of pages) {
    write(path, pageOf(path, title, body, pages));
    if (!source.startsWith("docs/games/")) continue;
    write(`rules/${posix.basename(path)}`, renderMarkdown(read(source), relinker(source, ".")));
  }
  cpSync(`dist/web/${pages[0].path}`, "dist/web/docs/index.html");
}
