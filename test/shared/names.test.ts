import { expect, test } from "vitest";
import { cleanName, distinctNames, nameKey } from "../../shared/names.ts";

test.for([
  ["Ada", " aDA "],
  ["Straße", "STRASSE"],
  ["ΟΔΥΣΣΕΥΣ", "οδυσσευς"],
  ["Zoe\u0308", "Zoë"],
  ["ada", "a\u200bda"],
])("%s and %s are one name", ([one, other]) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test.for(["小林", "نازنین", "Дмитрий", "👩‍🚀", "<img onerror=x>"])("%s is a name", (name) => {
  expect(cleanName(` ${name} `)).toBe(name);
});

test.for([
  [" ", /empty/],
  ["\u200b", /empty/],
  ["a\u001b[2Jb", /control character/],
  ["x".repeat(41), /longer than 40/],
])("%j is refused", ([name, cause]) => {
  expect(() => cleanName(name)).toThrow(cause);
});

test("repeats are numbered around names that are taken", () => {
  expect(distinctNames(["bot", "bot 2", "Bot", "bot"])).toEqual(["bot", "bot 2", "Bot 3", "bot 4"]);
});
