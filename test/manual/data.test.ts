// The samples that no command of their page uses, against the product's own readers and answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadPack } from "../../server/games/catalog.ts";
import { packagePath } from "../../server/paths.ts";
import { parseRoster } from "../../shared/roster/roster.ts";
import { ringside, scratch } from "../support/cli.ts";
import { samplesIn } from "../support/guide.ts";
import { openSocket, startServer } from "../support/server.ts";
import { fieldsLike, like } from "./like.ts";
import { EATER } from "./plans.ts";
import { commandsIn } from "./terminal.ts";

const jsonIn = (page) => JSON.parse(samplesIn(page, "json")[0]);

async function printedBy(line, files) {
  const { stdout } = await ringside(`${line} --rounds 2 --json`.split(" "), { cwd: scratch(files) });
  return JSON.parse(stdout);
}

// Running them would install over the suite, or start it again. CI and the rehearsal install, pack and test.
test("the npm commands name this package's scripts and tarball", () => {
  const { name, version, scripts } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const known = ["ci", "pack", `install -g --ignore-scripts ./${name}-${version}.tgz`, ...Object.keys(scripts)];
  const commands = ["../README.md", "hosting.md"].flatMap((page) => commandsIn(samplesIn(page, "sh")[0]));
  for (const command of commands) expect(known.map((words) => `npm ${words}`)).toContain(command.replace(/ +#.*/, ""));
});

test("the sample rosters give their entrants", () => {
  const namesIn = (csv, choices) => parseRoster(csv, choices).entries.map(({ name }) => name);
  expect(namesIn(samplesIn("class.md", "csv")[0])).toEqual(["Ada Lovelace", "Alan Turing"]);
  expect(namesIn(samplesIn("rosters.md", "csv")[1], { teams: true })).toEqual(["Owls", "Foxes"]);
});

test("the sample orders are an action of zombies", async () => {
  const orders = jsonIn("games/zombies.md");
  const { game } = await loadPack("zombies");
  expect(game.actionSchema.parse(orders)).toEqual(orders);
});

test("the server keeps the sample's files", async () => {
  const { files } = jsonIn("api.md");
  files["bot.py"] = files["bot.py"].replace("…", '\nringside.run(lambda view, context: "EAT", game="maze")');
  const server = await startServer();
  const { token } = await server.post("entrants", { name: "ada" }, null);
  await server.post("me/maze/versions", { files }, token);
  expect((await server.get("me/maze/versions/1", token)).files).toEqual(files);
});

test("grade --json prints what the sample shows", async () => {
  const files = { "class.csv": "name,bot,ID\nada,ada.js,101", "ada.js": EATER };
  const sheet = await printedBy("grade maze --roster class.csv --against greedy --matches 1 --jobs 1", files);
  const { entrants, ...rest } = jsonIn("grading.md");
  expect(sheet).toEqual({ ...fieldsLike(rest), entrants: entrants.map(fieldsLike) });
});

test("match --json gives a budget as in the sample", async () => {
  const { players } = await printedBy("match maze --bot my-bot.js --bot greedy --sandbox", { "my-bot.js": EATER });
  const sample = jsonIn("profiling.md");
  expect(players[0]).toEqual(like(sample));
  expect(players[0].budget.allowed).toBe(sample.budget.allowed);
});

test("the server takes and sends the protocol's samples", async () => {
  const [joining, playing, ...others] = samplesIn("protocol.md", "json");
  const [hello, ...heard] = `${joining}${playing}`.trim().split("\n").map(JSON.parse);
  const [answer, debug, failure, result] = others.map(JSON.parse);
  const server = await startServer();
  const bot = await openSocket(server);
  const reply = async (message) => bot.send({ ...message, id: (await bot.next("turn")).id });
  bot.send(hello);
  await bot.next("welcome");

  const id = await server.order({ players: ["ada", "planner"], seed: "7", rounds: 20, deadlineMs: 60_000 });
  for (const message of [answer, { ...answer, debug }, failure, ...Array(17).fill(answer)]) await reply(message);
  expect((await server.finished(id)).result).toEqual(fieldsLike(result));
  expect(bot.received.filter(({ type }) => type === "fault")).toEqual([]);
  const notes = await server.get(`matches/${id}/notes`);
  expect(notes.filter(({ seat }) => seat === 0)).toMatchObject([
    { debug: { ...debug, text: `${debug.text}\n${debug.pieces[312].text}` } },
    { error: failure.error },
  ]);

  await server.order({ players: ["ada", "planner"], deadlineMs: 1, tickMs: 1000 });
  await reply(answer);
  await bot.next("fault");
  await reply(answer);
  for (const sample of heard) {
    if (sample.type === "late") await bot.next("late");
    expect(bot.received.find(({ type }) => type === sample.type)).toEqual(fieldsLike(sample));
  }
});

test("the members and the die work in a game", async () => {
  const game = `import { checksumOf, createRandom, defineGame, z } from "ringside/game";
    export default defineGame({
      name: "dice", title: "Dice", summary: "Roll.", version: 1, hiddenInformation: false,
      seats: { min: 1, max: 1, usual: 1 }, clock: { deadlineMs: 500, bankMs: 0, tickMs: 300 },
      options: z.strictObject({}), viewSchema: z.object({}), actionSchema: z.int(),
      ${samplesIn("default-renderer.md", "js")[0]}
      start: ({ seed }) => ({ seed, rolls: 0, die: 0 }),
      setup: () => ({}), view: () => ({}), scene: () => ({ board: [[0, null]] }), roundLimit: () => 60,
      step(state) {
        ${samplesIn("writing-rules.md", "js")[0]}
        return { events: [{ seat: 0, text: "rolls " + state.die }] };
      },
      standings: ({ die }) => [{ score: die, out: null }],
      outcome: ({ rolls }) => (rolls < 60 ? null : { reason: "rolled", winner: 0, ranks: [1] }),
      digest: ({ die }) => checksumOf(String(die)),
    });`;
  const root = scratch({ "dice/game.ts": game, "dice/bots.ts": "export default { idle: { act: () => 0 } };" });
  const { game: dice } = await loadPack("dice", [join(root, "dice")]);
  const state = dice.start({ seed: "1" });
  const events = Array.from({ length: 60 }, () => dice.eventSchema.parse(dice.step(state, [0]).events[0]));
  expect(new Set(events.map(({ text }) => text))).toEqual(new Set([1, 2, 3, 4, 5, 6].map((die) => `rolls ${die}`)));
  expect(dice.sceneSchema.parse(dice.scene(state))).toEqual({ board: [[0, null]] });
});
