/** Lines that are common in each, and are no JavaScript. */
const SIGNS = [
  {
    sign: /^(?:\s*def \w+\(.*\).*:|from [\w.]+ import .+|import (?!type\b)\w+(?:, *\w+)*(?: as \w+)?)[ \t]*(?:#.*)?$/,
    advice: "Python, not JavaScript; rename the file to bot.py",
  },
  {
    sign: /^(?:import java\.|package [\w.]+;|public (?:final )?class \w)|\bstatic void main\(/,
    advice: "Java, not JavaScript; rename the file to Bot.java",
  },
  { sign: /^#include *[<"]/, advice: "C or C++, not JavaScript; build it for WASI, and hand in bot.wasm" },
];

/** For a file that does not compile. */
export function otherLanguage(source: string): string | undefined {
  const heads = source.split(/\r?\n/, 1000).map((line) => line.trimEnd().slice(0, 200));
  const found = SIGNS.find(({ sign }) => heads.some((line) => sign.test(line)));
  return found && `this looks like ${found.advice}`;
}
