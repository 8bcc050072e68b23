// `context.model()` in each place where a bot runs.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import searcher from "../../../client/bots/maze/searcher.ts";
import { createRandom } from "../../../shared/random.ts";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { AUCTION, samplesIn } from "../../support/guide.ts";
import { longTest } from "../../support/needs.ts";
import { NIM, PERFECT } from "../../support/nim.ts";
import { spawnServer, startServer } from "../../support/server.ts";

const run = (line, cwd) => ringside(line.split(" "), { cwd, isLong: true });
const resultOf = async (line, cwd) => JSON.parse((await run(`${line} --json`, cwd)).stdout);
/** From 13 sticks, the first seat wins in 7 rounds only if each of its moves is right. */
const PERFECT_WIN = { winner: 0, rounds: 7, players: [{ faults: NO_FAULTS }, { faults: NO_FAULTS }] };

test("the guide's bot beats random, and plays the same in a process and in the sandbox", async () => {
  const cwd = scratch({ "chancer.js": samplesIn("search.md", "js")[0] });
  const lines = samplesIn("search.md", "sh")[0].trim().split("\n");
  const [local, contained] = await Promise.all(
    lines.map((line) => resultOf(`${line.replace("ringside ", "")} --seed 1 --rounds 40 --deadline 60000`, cwd)),
  );
  expect(local).toMatchObject({ winner: 0, players: [{ faults: NO_FAULTS }, {}] });
  expect(contained.digest).toBe(local.digest);
});

test.each(["perfect", "mine.js", "mine.js --sandbox"])("%s searches a plug-in's rules", async (bot) => {
  const cwd = scratch({ ...NIM, "mine.js": PERFECT });
  expect(await resultOf(`match nim --plugin nim --bot ${bot} --bot one`, cwd)).toMatchObject(PERFECT_WIN);
});

test("a model guesses a secret from the bot's own seed, afresh at each call, and alike in the sandbox", async () => {
  const source = `export default { act(view, { model }) {
    console.log("guesses", ...[model(), model()].map((one) => one.step(["3"]).view(0).secret));
    return 3;
  } };`;
  const cwd = scratch({ ...NIM, "peek.js": source });
  const line = "match nim --plugin nim --bot peek.js --bot one --set sticks=3 --seed 7";
  const guessesOf = async (line) => (await run(line, cwd)).stderr.match(/guesses (\d+) (\d+)/).slice(1);
  const [local, contained] = await Promise.all([guessesOf(line), guessesOf(`${line} --sandbox`)]);
  expect(contained).toEqual(local);
  const secret = createRandom("7", "s\u00e9cret").below(2 ** 30);
  expect(new Set([...local, String(secret)]).size).toBe(3);
});

test.each(["", " --sandbox"])("a released plug-in has no model, and says so in a sentence%s", async (flag) => {
  const source =
    "export default { act(_, { model }) { try { model(); } catch ({ message }) { console.log(message); } } };";
  const cwd = scratch({ ...AUCTION, "bot.js": source });
  const { stderr } = await run(`match auction --plugin auction --bot bot.js --bot random --rounds 2${flag}`, cwd);
  expect(stderr.match(/^\[bot\] .*/gm)).toEqual(
    Array(2).fill('[bot] context.model() does not work in auction, as its rules have no "model".'),
  );
});

test("on a server, a house bot, a hand-in and the organiser's copy have the rules as they were at its start", async () => {
  const cwd = scratch({ ...NIM, "mine.js": PERFECT });
  const server = await spawnServer({ args: ["--plugin", join(cwd, "nim"), "--bot", `copy=${join(cwd, "mine.js")}`] });
  const { token } = await server.post("entrants", { name: "ada" }, null);
  await server.post("me/nim/versions", { source: PERFECT }, token);
  const play = async (name) =>
    (await server.finished(await server.order({ game: "nim", players: [name, "one"] }))).result;
  expect(await play("perfect")).toMatchObject(PERFECT_WIN);
  writeFileSync(join(cwd, "nim/game.js"), "throw new Error('edited');");
  for (const name of ["perfect", "ada", "copy"]) expect(await play(name)).toMatchObject(PERFECT_WIN);
});

longTest("under connect, a plug-in's model needs a local --plugin of the match's version", async () => {
  const newer = {
    "nim-2/game.js": NIM["nim/game.js"].replace("version: 1", "version: 2"),
    "nim-2/bots.js": "export default { one: { act: () => 1 } };",
  };
  const cwd = scratch({ ...NIM, ...newer, "mine.js": PERFECT });
  const server = await startServer({ args: ["--plugin", join(cwd, "nim")] });
  async function play(name, bot, args) {
    const connected = server.connect(bot, name, { game: "nim", args, cwd });
    await server.connected(name);
    const { result } = await server.finished(await server.order({ game: "nim", players: [name, "one"] }));
    return { result, waitFor: connected.waitFor };
  }
  const both = ["--plugin", "nim", "--plugin", "nim-2"];
  const played = await Promise.all([
    play("process", "mine.js", both),
    play("contained", "mine.js", ["--plugin", "nim", "--sandbox"]),
    play("house", "perfect", ["--plugin", "nim"]),
  ]);
  expect(played.map(({ result }) => result)).toMatchObject(Array(3).fill(PERFECT_WIN));
  for (const { waitFor } of await Promise.all([play("bare", "mine.js", []), play("newer", "mine.js", both.slice(2))])) {
    await waitFor(
      /context\.model\(\) needs version 1 of the rules of nim on this machine: give connect their folder with --plugin\./,
    );
  }
});

test("the SDK's own connect has the built-in rules, and names the way to a plug-in's", async () => {
  const server = await startServer({ args: ["--plugin", join(scratch(NIM), "nim")] });
  await server.connectSdk(searcher, "ada");
  const digestOf = async (name) =>
    (await server.finished(await server.order({ players: [name], rounds: 30, seed: "3", deadlineMs: 60_000 }))).result
      .digest;
  expect(await digestOf("ada")).toBe(await digestOf("searcher"));

  const contexts = [];
  await server.connectSdk({ act: (_, context) => void contexts.push(context) }, "bo", { game: "nim" });
  await server.finished(await server.order({ game: "nim", players: ["bo", "one"] }));
  expect(contexts[0].model).toThrow(
    'context.model() needs version 1 of the rules of nim: run the bot with "ringside connect" and --plugin.',
  );
});
