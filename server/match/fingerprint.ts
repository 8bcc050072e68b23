import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isFile } from "../files.ts";
import { digestOf } from "../hashing.ts";
import type { BotSource } from "./bot-source.ts";
import { listFolder } from "./launch/bot-files.ts";
import { wordsOf } from "./launch/words.ts";

/** Differs once a bot's own files do. Of a command, only the files that it names are known. */
export function fingerprintOf(bot: BotSource): string {
  if (bot.kind === "house") return bot.name;
  if (bot.kind === "sandboxed") return digestOf(bot.code);
  const hash = createHash("sha256");
  if (bot.kind === "source") {
    const { file, frozen = file, folder, args } = bot;
    const files = folder ? listFolder(folder).map(({ path }) => join(folder, path)) : [frozen];
    for (const path of files.filter(isFile)) hash.update(readFileSync(path));
    return hash.update(JSON.stringify(args)).digest("hex");
  }
  const { command, args, cwd = "." } = bot.launch;
  for (const word of args ? [command, ...args] : wordsOf(command)) {
    const path = resolve(cwd, word);
    const stats = isFile(path) ? statSync(path) : undefined;
    hash.update(`${word} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}
