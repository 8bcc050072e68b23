// What a contestant gets for a plug-in's game.

import { execSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { loadPack } from "../../../server/games/catalog.ts";
import { handOutOf } from "../../../server/games/plugins/hand-out.ts";
import { startersOf } from "../../../server/games/starters.ts";
import { readCode } from "../../../server/match/launch/bot-files.ts";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch, startNode } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { pythonTest, testWith } from "../../support/needs.ts";
import { connectFour, edit, tsc } from "../../support/own-game.ts";
import { spawnServer } from "../../support/server.ts";
import { CLANG } from "../../support/wasm.ts";

const fetched = async ({ url }, path) => Buffer.from(await (await fetch(`${url}/${path}`)).arrayBuffer());
const gameFilesIn = (names) => names.flatMap((name) => /^ringside-plugin\/(.*)/.exec(name)?.[1] ?? []).sort();

/** Runs a starter's command for a local match, with the result in place of the page. */
async function tryOut(cwd, command, home) {
  const steps = command.replace(/^node |(?<=&& )node /, "").split(" && ");
  const args = steps.pop().replace("--open", "--json --seed 1 --deadline 30000").split(" ");
  for (const step of steps) execSync(step, { cwd });
  const { stdout, stderr } = await startNode(args, { cwd, env: { RINGSIDE_HOME: home } }).done;
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

/** The auction with more files, or with others in place of its own. */
async function auctionWith(files, more = {}) {
  const own = Object.entries(files).map(([name, text]) => [`auction/${name}`, text]);
  const folder = join(scratch({ ...AUCTION, ...Object.fromEntries(own), ...more }), "auction");
  return { folder, load: () => loadPack("auction", [folder]) };
}
const gameWith = (line) => `${line}\n${AUCTION["auction/game.ts"]}`;
const botsWith = (line) => `${line}\n${AUCTION["auction/bots.ts"]}`;

testWith(
  "python3",
  "javac",
  CLANG,
)("each language's download plays locally by its own command, with the game as it was at the start", async () => {
  const [folder, home] = [await connectFour(), scratch()];
  for (const name of [".env", "solution.ts", "final.map"]) writeFileSync(join(folder, name), "secret");
  renameSync(join(folder, "board.ts"), join(folder, "böard (1).ts"));
  edit(folder, "game.ts", "./board.ts", "./böard (1).ts");
  const server = await spawnServer({ args: ["--plugin", folder] });
  await server.process.waitFor(/^The house bots of connect-four are handed out .*secret = true.*bots\.ts\.$/m);
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), "changed");

  for (const starter of (await server.get("starters")).filter(({ game }) => game === "connect-four")) {
    const { language, zip, tryCommand, command } = starter;
    const files = unzipSync(await fetched(server, zip));
    for (const { name, url } of starter.files) expect((await fetched(server, url)).equals(files[name])).toBe(true);
    expect(gameFilesIn(Object.keys(files))).toEqual(["bots.ts", "böard (1).ts", "game.ts", "rules.md"]);
    const cwd = scratch(files);
    const { reason, players } = await tryOut(cwd, tryCommand, home);
    expect([language, reason, players[0].faults]).toEqual([language, "four-in-a-line", NO_FAULTS]);
    if (language !== "typescript") continue;

    // The starter calls context.model(), and would forfeit without it.
    expect(await tsc(cwd, "--strict --skipLibCheck false")).toBe("");
    expect([...readCode(cwd).files.keys()]).toEqual(["bot.ts"]);
    const kit = (line) => startNode(line.split(" ").slice(1), { cwd, env: { RINGSIDE_HOME: home } });
    await kit(command.replace("SERVER", server.url).replace("NAME", "ada")).waitFor(/Connected as/);
    const handedIn = await kit(`node ringside.mjs submit ${server.url} . --name bo --game connect-four`).done;
    expect(handedIn.stdout).toContain("Handed in version 1");
    const id = await server.order({ game: "connect-four", players: ["ada", "bo"], seed: "1", deadlineMs: 30_000 });
    expect((await server.finished(id)).result.reason).toBe("four-in-a-line");
  }
});

pythonTest(
  "secret house bots and their own files stay behind, and what init writes plays a stand-in after a move",
  async () => {
    const folder = await connectFour();
    writeFileSync(join(folder, "book.ts"), "export const OPENING = 3;");
    edit(folder, "bots.ts", "export const secret = false;", 'export const secret = true;\nexport * from "./book.ts";');
    edit(folder, "game.ts", "const board =", 'export type Hints = typeof import("./bots.ts").hints;\nconst board =');
    const cwd = scratch();
    const args = ["init", "connect-four", "--plugin", folder, "--language", "python", "--dir", "first"];
    const { stdout, stderr } = await ringside(args, { cwd });
    expect([stderr, (await ringside(args, { cwd })).stdout]).toEqual(["", stdout]);
    rmSync(folder, { recursive: true });
    renameSync(join(cwd, "first"), join(cwd, "moved"));
    const copy = join(cwd, "moved/ringside-plugin");
    expect(readdirSync(copy).sort()).toEqual(["board.ts", "bots.ts", "game.ts", "rules.md"]);
    expect(readFileSync(join(copy, "bots.ts"), "utf8")).not.toMatch(/searcher|OPENING/);
    const played = await tryOut(join(cwd, "moved"), /node ringside\.mjs match .*/.exec(stdout)[0], scratch());
    expect([played.reason, played.players[1].name]).toEqual(["four-in-a-line", "stand-in"]);
  },
);

test("rules that import secret house bots are refused, as they would give them away", async () => {
  const { load } = await auctionWith({
    "bots.ts": botsWith("export const secret = true;"),
    "renderer.ts": `import "./bots.ts";\n${AUCTION["auction/renderer.ts"]}`,
  });
  await expect(load()).rejects.toThrow(/renderer\.ts is public, so it cannot import bots\.ts, which is secret/);
});

test("a file that is imported for its types comes only if it has nothing else", async () => {
  const { load } = await auctionWith({
    "game.ts": gameWith('import type { A } from "./lib/types.js";\nimport { B } from "./answers.ts";'),
    "lib/types.ts": 'import type { B } from "../answers.ts";\nexport type A = B[];\nexport interface C {}',
    "answers.ts": "export type B = number;\nexport const answers = [4];",
    "starter.ts": 'import { D } from "./own.ts";\nexport default { act: (view: D) => 1 };',
    "own.ts": "export type D = object;",
  });
  const { files } = startersOf(await load())[0];
  const names = ["bots.ts", "game.ts", "lib/types.ts", "own.ts", "renderer.ts"];
  expect(gameFilesIn(files.map(({ name }) => name))).toEqual(names);
  expect(String(files[0].read())).toContain('import { D } from "./ringside-plugin/own.ts";');
});

test("a game in JavaScript loads in a contestant's project of another kind", async () => {
  const { folder } = await auctionWith({ "game.ts": gameWith('import "./more.js";'), "more.js": "export {};" });
  const cwd = scratch({ "package.json": '{ "type": "commonjs" }' });
  await ringside(["init", "auction", "--plugin", folder], { cwd });
  const line = "match auction --plugin ringside-plugin --bot random --bot thrifty";
  expect(await ringside(line.split(" "), { cwd })).toMatchObject({ code: 0, stderr: "" });
});

test.each([
  ["game.ts", gameWith('import "../common.ts";'), /without the game.*\.\.\/common\.ts lies outside/, "FOLDER"],
  ["game.ts", gameWith('import "./link.ts";'), /without the game.*link\.ts .* is a link/, "FOLDER"],
  ["game.ts", gameWith('() => import("pg");'), /without the game.*game\.ts imports "pg"/, "FOLDER"],
  ["bots.ts", botsWith('import "node:fs";'), /a stand-in for its house bots: bots\.ts imports "node:fs"/, "stand-in"],
])("a %s that no copy could run is left out, and says why (%#)", async (name, text, cause, word) => {
  const { folder, load } = await auctionWith({ [name]: text }, { "common.ts": "" });
  symlinkSync(join(folder, "../common.ts"), join(folder, "link.ts"));
  const pack = await load();
  expect(handOutOf(pack).warnings).toEqual([expect.stringMatching(cause)]);
  const [{ files, tryCommand }] = startersOf(pack);
  expect(tryCommand).toContain(word);
  expect(gameFilesIn(files.map(({ name }) => name))).toHaveLength(word === "FOLDER" ? 0 : 3);
});

test("such a plug-in is served all the same", async () => {
  const { folder } = await auctionWith({ "game.ts": gameWith('import "../common.ts";') }, { "common.ts": "" });
  const server = await spawnServer({ args: ["--plugin", folder] });
  await server.process.waitFor(/The starters of auction come without the game/);
  const files = unzipSync(await fetched(server, "starters/auction-python.zip"));
  expect(Object.keys(files)).toEqual(["bot.py", "ringside.py"]);
});

test.each([
  [{ "starter.cpp": "" }, /starter\.cpp is not used as a starter\. Those are starter\.ts, starter\.py, starter\.java/],
  [{ "starter.py.txt": "" }, /starter\.py\.txt is not used/],
  [{ "starters/bot.py": "" }, /starters is not used/],
  [{ "Bot.java": "" }, /Bot\.java is not used/],
  [{ "starter.ts": "1", "starter.js": "1" }, /starter\.js is not used/],
  [{ "Starter.java": "public class Starter {}" }, /Starter\.java may not work .* has no class Bot/],
  [{ "starter.ts": 'import game from "./game.ts"; game;' }, /imports more than types from "\.\/game\.ts"/],
  [{ "starter.ts": "export default {" }, /starter\.ts may not work for contestants, as line 1 has a mistake/],
  [{ "starter.py/bot.py": "" }, /starter\.py: it is a folder\. Until then, that language's starter idles/],
  [{ "starter.py": Buffer.from("\ufeffpass", "utf16le") }, /starter\.py .* is not UTF-8 text/],
  [{ "starter.c": "\n" }, /starter\.c may not work for contestants, as it is empty/],
  [{ "starter.py": "1", "bot.py": "", "starter.test.ts": "", "starter.py~": "" }, undefined],
])("the author is told of a starter that is not used or cannot work (%#)", async (files, warning) => {
  const { warnings } = handOutOf(await (await auctionWith(files)).load());
  expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

test("a starter with gaps to fill in is handed out as it is", async () => {
  const text = "export default { act: (view) => ??? };";
  const [{ files }] = startersOf(await (await auctionWith({ "starter.ts": text })).load());
  expect(String(files[0].read())).toContain(text);
});
