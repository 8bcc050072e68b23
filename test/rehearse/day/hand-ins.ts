import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rowsOf } from "../../support/marks.ts";
import { buildC, JAVASCRIPT_BOT, laptop } from "../laptop.ts";
import { verifiedReplay } from "../replays.ts";
import { folder, run } from "../venue.ts";

const writeJavaScript = (dir) =>
  writeFileSync(join(dir, "bot.js"), `import { maze } from "ringside";${JAVASCRIPT_BOT}\nexport default bot;`);

const TYPESCRIPT = { starter: "typescript", bot: "bot.ts", language: "typescript" };

/** By entrant: the starter that it begins with, what it hands in, and the language that the server must find. */
export const HAND_INS = {
  ...Object.fromEntries([1, 2, 3, 4].map((number) => [`TypeScript ${number}`, TYPESCRIPT])),
  JavaScript: { ...TYPESCRIPT, prepare: writeJavaScript, bot: "bot.js" },
  "Counted Python": { starter: "python", bot: ".", language: "python" },
  C: { starter: "c", prepare: buildC, bot: "bot.wasm", language: "wasm" },
  Java: { starter: "java", bot: ".", language: "java" },
};

export async function handIn(server, name, { starter, prepare, bot, language, game = "maze" }) {
  const dir = await laptop(server, name, starter, game);
  await prepare?.(dir);
  const flags = ["--name", name, "--game", game, "--code", server.code];
  await run([process.execPath, server.bin, "submit", server.url, bot, ...flags], dir);
  const versions = await server.get(`entrants/${name}/${game}/versions`);
  assert.deepEqual(
    versions.map((version) => version.language),
    [language],
  );
}

/** Each starter must beat `random` from both seats with no fault, and a hand-in that never answers must lose. */
export async function grade(server, broken) {
  const request = { game: "maze", against: ["random"], matches: 2, seed: "1", deadlineMs: 10_000 };
  const { id } = await server.post("gradings", request);
  await server.finished(`gradings/${id}`);
  const sheet = await server.get(`gradings/${id}/marks.csv`);
  writeFileSync(join(folder, "marks.csv"), sheet);
  const rows = rowsOf(sheet);
  assert.equal(rows.length, 40);
  for (const { Name, Status, Won, Faults, Limit } of rows) {
    const found = [Name, Status, Won, Faults, Limit];
    if (Name in HAND_INS) assert.deepEqual(found, [Name, "ok", "2", "0", Name === "Java" ? "timed" : "counted"]);
    else if (broken.includes(Name)) assert.deepEqual(found.slice(0, 3), [Name, "crashing", "0"]);
    else assert.deepEqual(found.slice(0, 2), [Name, "missing"]);
  }
}

export async function playRobotPlayer(server) {
  await handIn(server, "Java", { game: "zombies", starter: "java", bot: "mybot", language: "java" });
  const terms = { seed: "1", rounds: 100, tickMs: 0, deadlineMs: 10_000 };
  const { id } = await server.post("matches", { game: "zombies", players: ["Java", "random"], ...terms });
  const { bots, result } = await server.finished(`matches/${id}`);
  assert.deepEqual(bots[0], { kind: "submitted", version: 1 });
  assert.deepEqual(result.players[0].faults, { late: 0, invalid: 0, skipped: 0 });
  assert.deepEqual(await server.get(`matches/${id}/failures`), []);
  const { journal } = await verifiedReplay(server, id);
  assert.match(JSON.stringify(journal.map(({ actions }) => actions[0])), /build/i, "The RobotPlayer built nothing.");
}
