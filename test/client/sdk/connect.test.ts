import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import planner from "../../../client/bots/maze/planner.ts";
import { CIRCLER_PY, NO_FAULTS, python } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { longTest, pythonTest } from "../../support/needs.ts";
import { startProxy } from "../../support/proxy.ts";
import { jsonBot, startServer } from "../../support/server.ts";

test("the SDK reconnects by itself, keeps its memory, and thinks about each round once", async () => {
  const server = await startServer();
  const proxy = await startProxy(server);
  const rounds = [];
  const act = (view, context) => {
    rounds.push(context.round);
    if (context.round % 10 === 5) proxy.cut();
    return planner.act(view, context);
  };
  await server.connectSdk({ act }, "ada", { via: proxy.url });
  const match = { rounds: 40, seed: "3", graceMs: 60_000 };
  const [remote, house] = await Promise.all(
    ["ada", "planner"].map(
      async (name) => (await server.finished(await server.order({ ...match, players: [name] }))).result,
    ),
  );
  expect(rounds).toEqual([...Array(40).keys()]);
  expect(remote).toMatchObject({ digest: house.digest, players: [{ faults: NO_FAULTS }] });
});

test("each view is the bot's own plain copy", async () => {
  const server = await startServer();
  const widths = [];
  const act = (view) => {
    widths.push(view.maze[0].length);
    view.maze[0].length = 0;
    return Object.getPrototypeOf(view) === Object.prototype ? "UP" : "not plain";
  };
  await server.connectSdk({ act }, "ada");
  const { result } = await server.finished(await server.order({ players: ["ada"], rounds: 3, deadlineMs: 60_000 }));
  expect([widths, result.players[0].faults]).toEqual([[31, 31, 31], NO_FAULTS]);
});

test("a bot that is replaced stops, and one whose name is taken is told", async () => {
  const server = await startServer();
  const first = await server.connectSdk(planner, "ada");
  await server.connectSdk(planner, "ada");
  await expect(first.running).rejects.toMatchObject({ code: "replaced" });
  await jsonBot(server, "bo");
  const { code, stderr } = await server.connect("greedy", "BO").done;
  expect([code, stderr]).toEqual([2, 'ringside: The name "bo" is taken: choose another, or give its token.\n']);
});

pythonTest("connect saves its token, so a restarted bot is back in its seat", async () => {
  const server = await startServer();
  const cwd = scratch({ "stuck.py": python("time.sleep(60)"), "bot.py": CIRCLER_PY });
  const stuck = server.connect("stuck.py", "ada", { cwd });
  const [, token] = await stuck.waitFor(/\/#token=(\w+)/);
  expect(await server.get("me", token)).toMatchObject({ role: "entrant", name: "ada" });
  const id = await server.order({ players: ["ada"], rounds: 10, deadlineMs: 60_000, graceMs: 60_000 });
  await stuck.waitFor(`${server.url}/#/matches/${id}`);
  stuck.child.kill("SIGINT");
  await stuck.done;
  await server.connect("bot.py", "ada", { cwd }).waitFor(/after 10 rounds/);
  expect((await server.finished(id)).result.players[0].faults).toEqual(NO_FAULTS);
});

pythonTest("a child that crashes is not waited for, and its log reaches its owner", async () => {
  const server = await startServer();
  const cwd = scratch({ "bot.py": python('assert turn["round"] < 2, "out of cheese"') });
  const [, token] = await server.connect("bot.py", "ada", { cwd }).waitFor(/#token=(\w+)/);
  const id = await server.order({ players: ["ada"], rounds: 10, deadlineMs: 600_000 });
  expect((await server.finished(id)).result.players[0].faults.late).toBe(8);
  expect(JSON.stringify(await server.get(`matches/${id}/notes`, token))).toContain("out of cheese");
});

pythonTest(
  "connect files a log under the round that wrote it, marks a cut, and passes on a wrong id and a late answer",
  async () => {
    const server = await startServer();
    // Reading the fault keeps the bot busy for just as long as it takes to be late.
    const body = `say = lambda text: print(text, file=sys.stderr)
    say(f"begin {turn['round']}")
    if turn["round"] == 1: say("x" * 5000)
    if turn["round"] == 2: sys.stdin.readline()
    say(f"end {turn['round']}")
    if turn["round"] == 4: print('{"id": "5", "action": null}', flush=True); time.sleep(60)`;
    const bot = server.connect("bot.py", "ada", { cwd: scratch({ "bot.py": python(body) }) });
    await server.connected("ada");
    const id = await server.order({ players: ["ada"], rounds: 5, deadlineMs: 500 });
    await bot.waitFor(/after 5 rounds/);
    const notes = await server.get(`matches/${id}/notes`);
    expect(notes.map(({ round, log }) => [round, log.replace(/x+/, "x")])).toEqual([
      [0, "begin 0\nend 0\n"],
      [1, "begin 1\nx… (919 more characters)\n"],
      ...[2, 3, 4].map((round) => [round, `begin ${round}\nend ${round}\n`]),
    ]);
    await bot.waitFor(`Round 2: the answer came ${notes[2].lateMs} ms late.`);
    await bot.waitFor(/Round 4: no answer came .* the id "5", which is text/);
  },
);

pythonTest.for([
  ["bot.py", (action) => python(`return ${action}`)],
  ["bot.ts", (action) => `export default { act: () => ${action} };`],
])("only under --watch does a saved %s play the next match", async ([file, sourceOf]) => {
  const server = await startServer();
  const cwd = scratch({ [file]: sourceOf('"UP"') });
  server.connect(file, "frozen", { cwd });
  server.connect(file, "watched", { cwd, args: ["--watch"] });
  await server.connected("frozen", "watched");
  writeFileSync(join(cwd, file), sourceOf('"HALF-WRITTEN"'));
  const { result } = await server.finished(
    await server.order({ players: ["frozen", "watched"], rounds: 2, deadlineMs: 60_000 }),
  );
  expect(result.players.map(({ faults }) => faults)).toEqual([NO_FAULTS, { ...NO_FAULTS, invalid: 2 }]);
});

longTest("an address with no server behind it is named", async () => {
  const server = await startServer();
  await server.kill();
  const { code, stderr } = await ringside(["connect", server.url, "greedy", "--name", "ada", "--game", "maze"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`Cannot reach ${server.url} (ECONNREFUSED)`)]);
});
