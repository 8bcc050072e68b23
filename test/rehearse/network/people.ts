import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { executablePath } from "../../support/chromium.ts";
import { buildC, JAVASCRIPT_BOT, laptop } from "../laptop.ts";
import { folder, run, start } from "../venue.ts";

const PROGRAM = `import { connect, maze } from "./ringside.mjs";${JAVASCRIPT_BOT}
const [url, , name, , code] = process.argv.slice(2);
await connect(url, bot, { name, code, game: "maze" });`;

const throughKit = (bot) => [process.execPath, "ringside.mjs", "connect", "--game", "maze", "SERVER", bot];

/** Every way in which a bot connects: its starter, how its folder is made ready, and its command. */
const KINDS = {
  TypeScript: { starter: "typescript", command: throughKit("bot.ts") },
  JavaScript: {
    starter: "typescript",
    prepare: (dir) => writeFileSync(join(dir, "program.mjs"), PROGRAM),
    command: [process.execPath, "program.mjs", "SERVER"],
  },
  Python: { starter: "python", command: ["python3", "bot.py", "SERVER"] },
  Java: { starter: "java", prepare: (dir) => run(["javac", "Bot.java"], dir), command: ["java", "Bot", "SERVER"] },
  C: { starter: "c", prepare: buildC, command: throughKit("bot.wasm") },
};

export const EVERY_KIND = Object.keys(KINDS);

/** Starts a bot in a room. It is never started again, so it must come back by itself from all that happens. */
export async function startBot(server, room, kind) {
  const [name, { starter, prepare, command }] = [`${kind} in the ${room.name}`, KINDS[kind]];
  const dir = await laptop(server, name, starter);
  await prepare?.(dir);
  const words = command.map((word) => (word === "SERVER" ? server.url : word));
  const program = start([...room.enter, ...words, "--name", name, "--code", server.code], dir);
  program.exited.then(() => assert.fail(`${name} gave up:\n${program.output}`));
  return Object.assign(program, { name, room });
}

/** A browser in a room. Playwright drives it over pipes, which no network comes into. */
export async function startSpectator(room) {
  const script = join(folder, "chromium.sh");
  writeFileSync(script, `#!/bin/sh\nexec ${room.enter.join(" ")} "${executablePath}" "$@"\n`, { mode: 0o755 });
  const browser = await chromium.launch({ executablePath: script, args: ["--no-proxy-server", "--disable-gpu"] });
  return async (url) => {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
    page.on("pageerror", (error) => assert.fail(error.stack)).setDefaultTimeout(120_000);
    await page.goto(url);
    return page;
  };
}
