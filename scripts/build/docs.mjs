// Turns docs/ into the pages under dist/web/docs, and each game's page into a fragment under dist/web/rules.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

/** Its headings and links are also the menu of every page. */
const CONTENTS = "docs/index.md";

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

function menuOf(path) {
  const lines = read(CONTENTS).match(/^(## .*|- \[.*?\))/gm);
  const link = relinker(CONTENTS, posix.dirname(path));
  const itemOf = (line) => {
    const [, title, href] = /\[(.*)\]\((.*)\)/.exec(line) ?? [];
    if (!href) return `<h2>${line.slice(3)}</h2>`;
    return `<a href="${link(href)}"${`docs/${htmlName(href)}` === path ? ' aria-current="page"' : ""}>${title}</a>`;
  };
  return lines.map(itemOf).join("");
}

function pageOf(path, title, body) {
  const to = (target) => posix.relative(posix.dirname(path), target) || ".";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Ringside</title>
<link rel="icon" href="${to("icon.svg")}">
<link rel="stylesheet" href="${to("docs/docs.css")}">
<header><a href="${to(".")}/"><img src="${to("icon.svg")}" alt="">Ringside</a><a href="#pages">All pages</a></header>
<main>${body}</main>
<nav id="pages" aria-label="Docs">${menuOf(path)}</nav>
</html>
`;
}

export async function buildDocs() {
  const { renderMarkdown } = await import("../../build/server/games/markdown.js");
  const pages = readdirSync("docs", { recursive: true })
    .map((name) => `docs/${name.replaceAll("\\", "/")}`)
    .filter((source) => source.endsWith(".md"))
    .map((source) => {
      const body = renderMarkdown(read(source), relinker(source, posix.dirname(source)));
      const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1].replace(/<.*?>/g, "") ?? posix.basename(source, ".md");
      return { source, path: htmlName(source), title, body };
    });

  cpSync("docs", "dist/web/docs", { recursive: true, filter: (path) => !path.endsWith(".md") });
  write("docs/docs.css", ["base", "docs"].map((name) => read(`client/web/styles/${name}.css`)).join(""));
  for (const { source, path, title, body } of pages) {
    write(path, pageOf(path, title, body));
    if (!source.startsWith("docs/games/")) continue;
    write(`rules/${posix.basename(path)}`, renderMarkdown(read(source), relinker(source, ".")));
  }
}
