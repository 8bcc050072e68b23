import { expect, test } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { ringside, scratch, startNode } from "../../support/cli.ts";
import { redisTest, startCluster } from "../../support/cluster.ts";
import { jsonBot, startServer } from "../../support/server.ts";

const FILES = {
  "bot.mjs": `import { fail } from "./lib/fail.mjs";
    export default { act: (view, { round }) => fail[round]?.() };`,
  "lib/fail.mjs": `export const fail = [
    () => { console.error("x".repeat(9000)); throw new Error("one\\n    at two (/a.js:1:1)"); },
    async () => null.x,
    () => { throw "text"; },
    () => { throw Object.create(null); },
    () => 1n,
  ];`,
  "own.mjs": `import { connect } from ${JSON.stringify(packagePath("dist/client/sdk/index.js"))};
    import bot from "./bot.mjs";
    await connect(process.argv[2], bot, { name: "bo", game: "maze" });`,
};

const ERRORS = [
  { message: "Error: one\n    at two (/a.js:1:1)", file: "lib/fail.mjs", line: 2 },
  { message: "TypeError: Cannot read properties of null (reading 'x')", file: "lib/fail.mjs", line: 3 },
  { message: "Uncaught 'text'" },
  { message: "Uncaught [Object: null prototype] {}" },
  { message: "The action is not JSON: Do not know how to serialize a BigInt" },
];

async function expectErrorsInNotes(server) {
  const cwd = scratch(FILES);
  server.connect("bot.mjs", "ada", { cwd });
  startNode(["own.mjs", server.url], { cwd, env: { RINGSIDE_HOME: cwd } });
  const plain = await jsonBot(server, "cy", () => new Promise(() => {}));
  plain.socket.on("message", (data) => {
    const { type, id, round } = JSON.parse(data);
    if (type === "turn") plain.socket.send(JSON.stringify({ id, action: null, error: ERRORS[round] }));
  });
  await server.connected("ada", "bo", "cy");
  const id = await server.order({ players: ["ada", "bo", "cy"], rounds: 6, deadlineMs: 60_000 });
  await server.finished(id);
  const notes = await server.get(`matches/${id}/notes`);
  const errorsOf = (seat) => notes.flatMap((note) => (note.seat === seat && note.error) || []);
  expect([0, 1, 2].map(errorsOf)).toEqual([ERRORS, ERRORS, ERRORS]);
}

test("what a bot throws reaches its notes from the command, from the SDK and from /bot", async () => {
  await expectErrorsInNotes(await startServer());
});

redisTest("and so it does in a match on a worker", async () => {
  await expectErrorsInNotes((await startCluster({ workers: 1 })).server);
});

test("a syntax error in an imported file is named with its line", async () => {
  const cwd = scratch({
    "bot.ts": 'import "./lib/a";',
    "lib/a.ts": 'import "./b.mjs";',
    "lib/b.mjs": '\nlet b = "x;\n',
  });
  const { stderr } = await ringside("match maze --bot bot.ts --rounds 1".split(" "), { cwd });
  expect(stderr).toMatch(/SyntaxError: Unterminated string constant on line 2 of .*b\.mjs\n/);
});
