import { readFileSync } from "node:fs";
import { packagePath } from "../../server/paths.ts";

export const samplesIn = (page, language) =>
  [...readFileSync(packagePath(`docs/${page}`), "utf8").matchAll(/```(\w+)\n(.*?)```/gs)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** The plug-in of docs/auction.md, by the path that each block names in its first line. */
export const AUCTION = Object.fromEntries(
  samplesIn("auction.md", "ts").map((code) => [/^\/\/ (\S+)/.exec(code)[1], code]),
);
