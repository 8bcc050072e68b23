import { readFileSync } from "node:fs";

const PAGE = readFileSync(new URL("../../docs/limits.md", import.meta.url), "utf8");

/** As the product counts them: bytes, or milliseconds. */
const UNITS = { KB: 2 ** 10, MB: 2 ** 20, s: 1000, hour: 3_600_000, hours: 3_600_000 };
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** The first figure in a cell, if it has one. */
function figureOf(cell) {
  const [, digits, power, unit] = cell.match(/(\d[\d,]*)([⁰¹²³⁴-⁹]*) ?(\w*)/) ?? [];
  const exponent = [...(power || "¹")].map((digit) => SUPERSCRIPTS.indexOf(digit)).join("");
  return digits && Number(digits.replaceAll(",", "")) ** Number(exponent) * (UNITS[unit] ?? 1);
}

/** The rows of the page's tables, as `[what, figure]`. A trial is given the figure, so it tries what the page says. */
export const ROWS = [...PAGE.matchAll(/^\| (?!What |-)(.+?) +\| (.+?) +\|/gm)].map(([, what, limit]) => [
  what.replace(/\[(.+?)\]\(.+?\)/g, "$1"),
  figureOf(limit),
]);
