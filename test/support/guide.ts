import { readdirSync, readFileSync } from "node:fs";
import { marked } from "marked";
import { packagePath } from "../../server/paths.ts";

/** The manual's pages, by their paths from docs/. */
export const PAGES = ["../README.md", ...readdirSync(packagePath("docs"), { recursive: true })]
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replaceAll("\\", "/"));

export function tokensIn(page, ...types) {
  const found = [];
  const tokens = marked.lexer(readFileSync(packagePath(`docs/${page}`), "utf8"));
  marked.walkTokens(tokens, (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

/** A page's fenced blocks. The id of its second `sh` block is "sh 1". */
export const blocksIn = (page) =>
  tokensIn(page, "code").map(({ lang, text }, at, all) => ({
    id: `${lang} ${all.slice(0, at).filter((earlier) => earlier.lang === lang).length}`,
    language: lang,
    code: `${text}\n`,
  }));

export const samplesIn = (page, language) =>
  blocksIn(page).flatMap((block) => (block.language === language ? block.code : []));

/** The path that a sample names in a comment, as its first line. */
export const pathIn = (code) => /^(?:\/\/|#) (\S+\.\w+)\n/.exec(code)?.[1];

/** The plug-in of docs/auction.md. */
export const AUCTION = Object.fromEntries(samplesIn("auction.md", "ts").map((code) => [pathIn(code), code]));

/** Makes the change that docs/first-bot.md teaches, given the page's two samples. */
export const improve = ([bot, added]) =>
  bot.replace("const moves", `${added}const moves`).replace("view, isRice", "view, best");
